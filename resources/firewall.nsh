; Lets phones and other laptops reach a table, and mDNS answers reach the app.

!define CHAMELEON_FIREWALL '"$SYSDIR\netsh.exe" advfirewall firewall'
!define CHAMELEON_PROGRAM 'program="$INSTDIR\${APP_EXECUTABLE_FILENAME}"'

; Every rule for the program, so also the block that a dismissed firewall prompt leaves.
!macro removeFirewallRules
  nsExec::ExecToLog '${CHAMELEON_FIREWALL} delete rule name=all ${CHAMELEON_PROGRAM}'
  Pop $0
!macroend

!macro customInstall
  !insertmacro removeFirewallRules
  nsExec::ExecToLog '${CHAMELEON_FIREWALL} add rule name="Chameleon" dir=in action=allow profile=private ${CHAMELEON_PROGRAM}'
  Pop $0
  ; Windows 11 marks every new network public, a phone's hotspot included. There, only the local subnet is let in.
  nsExec::ExecToLog '${CHAMELEON_FIREWALL} add rule name="Chameleon" dir=in action=allow profile=public remoteip=localsubnet ${CHAMELEON_PROGRAM}'
  Pop $0
!macroend

!macro customUnInstall
  !insertmacro removeFirewallRules
!macroend
