<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
{{- /* macOS reads files2 and rules2; files and rules are their older form. The rules are codesign's defaults. */}}
<plist version="1.0">
<dict>
  <key>files</key>
  <dict>
  {{- range .}}
    <key>{{html .Path}}</key><data>{{.SHA1}}</data>
  {{- end}}
  </dict>
  <key>files2</key>
  <dict>
  {{- range .}}
    <key>{{html .Path}}</key><dict><key>hash2</key><data>{{.SHA256}}</data></dict>
  {{- end}}
  </dict>
  <key>rules</key>
  <dict>
    <key>^Resources/</key><true/>
    <key>^Resources/.*\.lproj/</key>
    <dict><key>optional</key><true/><key>weight</key><real>1000</real></dict>
    <key>^Resources/.*\.lproj/locversion.plist$</key>
    <dict><key>omit</key><true/><key>weight</key><real>1100</real></dict>
    <key>^Resources/Base\.lproj/</key>
    <dict><key>weight</key><real>1010</real></dict>
    <key>^version.plist$</key><true/>
  </dict>
  <key>rules2</key>
  <dict>
    <key>.*\.dSYM($|/)</key>
    <dict><key>weight</key><real>11</real></dict>
    <key>^(.*/)?\.DS_Store$</key>
    <dict><key>omit</key><true/><key>weight</key><real>2000</real></dict>
    <key>^(Frameworks|SharedFrameworks|PlugIns|Plug-ins|XPCServices|Helpers|MacOS|Library/(Automator|Spotlight|LoginItems))/</key>
    <dict><key>nested</key><true/><key>weight</key><real>10</real></dict>
    <key>^.*</key><true/>
    <key>^Info\.plist$</key>
    <dict><key>omit</key><true/><key>weight</key><real>20</real></dict>
    <key>^PkgInfo$</key>
    <dict><key>omit</key><true/><key>weight</key><real>20</real></dict>
    <key>^Resources/</key>
    <dict><key>weight</key><real>20</real></dict>
    <key>^Resources/.*\.lproj/</key>
    <dict><key>optional</key><true/><key>weight</key><real>1000</real></dict>
    <key>^Resources/.*\.lproj/locversion.plist$</key>
    <dict><key>omit</key><true/><key>weight</key><real>1100</real></dict>
    <key>^Resources/Base\.lproj/</key>
    <dict><key>weight</key><real>1010</real></dict>
    <key>^[^/]+$</key>
    <dict><key>nested</key><true/><key>weight</key><real>10</real></dict>
    <key>^embedded\.provisionprofile$</key>
    <dict><key>weight</key><real>20</real></dict>
    <key>^version\.plist$</key>
    <dict><key>weight</key><real>20</real></dict>
  </dict>
</dict>
</plist>
