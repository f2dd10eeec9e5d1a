# Completion of undercroft for bash.
_undercroft() {
	local line=${COMP_LINE:0:COMP_POINT}
	COMPREPLY=($(env -u COMP_POINT COMP_LINE="$line" "${1/#\~/$HOME}" complete-line 2>/dev/null))
}
complete -o default -F _undercroft undercroft
