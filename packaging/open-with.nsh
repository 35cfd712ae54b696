; Windows knows a file by its last extension alone, and other programs own .json and .map. electron-builder's
; associations would take both over, so these only add Formwork to "Open with".

!macro customInstall
  WriteRegStr SHELL_CONTEXT "Software\Classes\Formwork.Level" "" "Formwork level"
  WriteRegStr SHELL_CONTEXT "Software\Classes\Formwork.Level\DefaultIcon" "" "$INSTDIR\${APP_EXECUTABLE_FILENAME},0"
  WriteRegStr SHELL_CONTEXT "Software\Classes\Formwork.Level\shell\open\command" "" '"$INSTDIR\${APP_EXECUTABLE_FILENAME}" "%1"'
  WriteRegStr SHELL_CONTEXT "Software\Classes\.json\OpenWithProgids" "Formwork.Level" ""
  WriteRegStr SHELL_CONTEXT "Software\Classes\.map\OpenWithProgids" "Formwork.Level" ""
!macroend

!macro customUnInstall
  DeleteRegValue SHELL_CONTEXT "Software\Classes\.json\OpenWithProgids" "Formwork.Level"
  DeleteRegValue SHELL_CONTEXT "Software\Classes\.map\OpenWithProgids" "Formwork.Level"
  DeleteRegKey SHELL_CONTEXT "Software\Classes\Formwork.Level"
!macroend
