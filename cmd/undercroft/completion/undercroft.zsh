#compdef undercroft
# Completion of undercroft for zsh.
_undercroft() {
	local -a found
	found=(${(f)"$(COMP_LINE="${words[1,CURRENT-1]} $PREFIX" ${~words[1]} complete-line 2>/dev/null)"})
	compset -P '--*='
	compadd -a found || _files
}
if [[ $funcstack[1] == _undercroft ]]; then
	_undercroft "$@"
else
	compdef _undercroft undercroft
fi
