#compdef qedoku
# Zsh completion for qedoku, filled in by its build from the tables of commands and flags.

local -a qedoku_commands=(
@NAMES@
)

if ((CURRENT == 2)); then
    if [[ $PREFIX == -* ]]; then
        _arguments '--help[list the commands]' '--version[show the version]'
    else
        qedoku_commands+=("help:show a command's help")
        _describe command qedoku_commands
    fi
    return
fi

shift words
((CURRENT--))
local curcontext=${curcontext%:*:*}:qedoku-$words[1]:
case $words[1] in
help | --help | -h)
    _describe command qedoku_commands
    ;;
@CASES@
esac
