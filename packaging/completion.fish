# Fish completion for qedoku, filled in by its build from the tables of commands and flags.

# Whether the words before the cursor, less the program's name, start with this one.
function __qedoku_after
    set -l words (commandline -opc)
    test "$words[2]" = "$argv[1]"
end

function __qedoku_wants_command
    set -l words (commandline -opc)
    contains -- "$words[2..-1]" '' help --help -h
end

complete -c qedoku -f
complete -c qedoku -n '__qedoku_after ""' -a help -d "show a command's help"
complete -c qedoku -n '__qedoku_after ""' -l help -s h -d 'list the commands'
complete -c qedoku -n '__qedoku_after ""' -l version -s V -d 'show the version'
@NAMES@

@CASES@
