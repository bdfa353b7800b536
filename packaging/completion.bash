# Bash completion for qedoku, filled in by its build from the tables of commands and flags.

_qedoku() {
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
    local commands='@NAMES@'
    local flags='' words='' files=yes

    # Bash splits --flag=value into three words.
    if [[ $current == = ]]; then
        current=''
    elif [[ $previous == = ]]; then
        previous=${COMP_WORDS[COMP_CWORD - 2]}
    fi

    local command=${COMP_WORDS[1]}
    ((COMP_CWORD > 1)) || command=''
    case $command in
    '') flags='--help --version' files='' words="$commands help" ;;
    help | --help | -h) files='' words=$commands ;;
@CASES@
    esac

    if [[ $current == -* ]]; then
        words=$flags
    elif [[ $files ]]; then
        compopt -o default
    fi
    # shellcheck disable=SC2207 # no word holds a space, and bash 3 has no mapfile
    COMPREPLY=($(compgen -W "$words" -- "$current"))
}

complete -F _qedoku qedoku
