# Completion of undercroft for fish.
function __undercroft_words
    set -l before (commandline -opc)
    set -l word (commandline -ct)
    set -l flag (string match -r -- '^--[^=]*=' "$word")
    set -l found (COMP_LINE="$before $word" $before[1] complete-line 2>/dev/null)
    set -q found[1]; and printf '%s\n' "$flag"$found
end
complete -c undercroft -f -n '__undercroft_words >/dev/null' -a '(__undercroft_words)'
