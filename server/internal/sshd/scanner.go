package sshd

import (
	"slices"
	"strings"
)

// machineUsers are the accounts that scanners hope to find on a machine.
var machineUsers = strings.Fields(`
	root admin administrator user guest test testuser support default operator service
	ubuntu debian centos ec2-user pi ubnt vagrant deploy ansible
	oracle postgres mysql git ftp ftpuser www www-data nginx tomcat jenkins hadoop nagios nobody`)

// scannersTry reports whether a user name is more likely a scanner's than a
// player's. Until a key is pressed nothing else tells the two apart, and a
// newcomer under any other name should be left to read the first screen in peace.
func scannersTry(user string) bool {
	stem := strings.TrimRight(strings.ToLower(user), "0123456789")
	return stem == "" || slices.Contains(machineUsers, stem)
}
