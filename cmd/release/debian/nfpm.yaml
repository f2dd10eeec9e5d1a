# Sources are relative to the directory that cmd/release stages for a Linux archive.
name: undercroft
version: ${VERSION}
arch: ${ARCH}
section: games
priority: optional
maintainer: Undercroft <undercroft@example.com>
description: |
  real-time multiplayer roguelike, played over SSH or in a browser
  The server, as a systemd service, with a checked backup each night.
  Removing or purging the package leaves the world and its backups.
depends: [passwd, init-system-helpers]
recommends: [ca-certificates]
umask: 0o022

contents:
  - { src: undercroft, dst: /usr/bin/undercroft, file_info: { mode: 0o755 } }
  - { dst: /etc/undercroft, type: dir, file_info: { mode: 0o750, group: undercroft } }
  - src: service/undercroft.toml
    dst: /etc/undercroft/undercroft.toml
    type: config|noreplace
    file_info: { mode: 0o640, group: undercroft }
  - { src: service/undercroft.service, dst: /lib/systemd/system/ }
  - { src: service/undercroft-backup.service, dst: /lib/systemd/system/ }
  - { src: service/undercroft-backup.timer, dst: /lib/systemd/system/ }
  - { src: completion/undercroft.bash, dst: /usr/share/bash-completion/completions/undercroft }
  - { src: completion/undercroft.zsh, dst: /usr/share/zsh/vendor-completions/_undercroft }
  - { src: completion/undercroft.fish, dst: /usr/share/fish/vendor_completions.d/undercroft.fish }
  - { src: README.md, dst: /usr/share/doc/undercroft/ }
  - { src: docs, dst: /usr/share/doc/undercroft/docs, type: tree }

scripts:
  preinstall: debian/preinst
  postinstall: debian/postinst
  preremove: debian/prerm
  postremove: debian/postrm
