# The Debian package. .ci/package stages the files and sets the variables.
name: parlour
arch: ${ARCHITECTURE}
version: ${VERSION}
version_schema: none
section: games
priority: optional
maintainer: The Parlour authors
license: MIT
description: |
  twenty classic games, each with a coach
  Puzzles, games for two, games against the clock, and games of words, robots
  and memory, with hints, computer opponents and a review of each game.
depends: [libc6, libx11-6, libgl1, libegl1, libgles2]
recommends: [xclip | xsel | wl-clipboard]
umask: 0o022
contents:
  - {src: .cache/stage/parlour, dst: /usr/games/parlour}
  - {src: .ci/packaging/parlour.desktop, dst: /usr/share/applications/parlour.desktop}
  - {src: .ci/packaging/parlour.mime.xml, dst: /usr/share/mime/packages/parlour.xml}
  - {src: .cache/stage/parlour.metainfo.xml, dst: "/usr/share/metainfo/${IDENTIFIER}.metainfo.xml", expand: true}
  - {src: .cache/stage/icons/hicolor, dst: /usr/share/icons/hicolor, type: tree}
  - {src: .cache/stage/parlour.6.gz, dst: /usr/share/man/man6/parlour.6.gz}
  - {src: .cache/stage/changelog.gz, dst: /usr/share/doc/parlour/changelog.gz}
  - {src: .cache/stage/copyright, dst: /usr/share/doc/parlour/copyright}
  - {src: README.md, dst: /usr/share/doc/parlour/README.md}
  - {src: docs, dst: /usr/share/doc/parlour/docs, type: tree}
