; The Windows installer. build_download.py runs this, and defines VERSION, BUNDLE, BUILD and TARGET.
; Everything is this user's own, so no administrator is needed.

; Debian's NSIS can make a 64-bit installer, the only kind that runs under a Wine without its 32-bit half.
!if /FileExists "${NSISDIR}\Stubs\lzma_solid-amd64-unicode"
  Target amd64-unicode
!else
  Unicode true
!endif
SetCompressor /SOLID lzma
SetCompressorDictSize 64

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define EDITOR "$INSTDIR\deadfront-editor.exe"
!define UNINSTALLER "$INSTDIR\Uninstall.exe"
!define CLASSES "Software\Classes"
!define APP_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Deadfront"

Name Deadfront
OutFile "${TARGET}"
BrandingText "Deadfront ${VERSION}"
RequestExecutionLevel user
ManifestDPIAware true
InstallDir "$LOCALAPPDATA\Programs\Deadfront"
InstallDirRegKey HKCU "${APP_KEY}" InstallLocation

!define MUI_ICON "${BUILD}\deadfront.ico"
!define MUI_UNICON "${BUILD}\deadfront.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${BUILD}\installer.bmp"
!define MUI_WELCOMEPAGE_TITLE "Deadfront ${VERSION}"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_FINISHPAGE_TITLE "$(Installed)"
!define MUI_FINISHPAGE_TEXT "$(WhereItIs)"
!define MUI_FINISHPAGE_RUN "${EDITOR}"
!define MUI_FINISHPAGE_RUN_TEXT "$(OpenNow)"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(Removal)"
!define MUI_UNCONFIRMPAGE_TEXT_LOCATION "$(Folder)" ; NSIS's own French is cut short
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!include /CHARSET=UTF8 installer-words.nsh

; A program that is running cannot be opened for writing.
!macro RequireClosed program
  ${DoWhile} ${FileExists} "${program}"
    ClearErrors
    FileOpen $0 "${program}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDCANCEL`
      Abort "$(Unchanged)"
    ${EndIf}
  ${Loop}
!macroend

; A type that another program has, as the official editor may have .m44, only gains an "Open with" entry.
!macro AddFileType suffix name
  WriteRegStr HKCU "${CLASSES}\Deadfront.${suffix}" "" "${name}"
  WriteRegStr HKCU "${CLASSES}\Deadfront.${suffix}\DefaultIcon" "" '"${EDITOR}",0'
  WriteRegStr HKCU "${CLASSES}\Deadfront.${suffix}\shell\open" FriendlyAppName Deadfront
  WriteRegStr HKCU "${CLASSES}\Deadfront.${suffix}\shell\open\command" "" '"${EDITOR}" "%1"'
  WriteRegStr HKCU "${CLASSES}\.${suffix}\OpenWithProgids" "Deadfront.${suffix}" ""
  ReadRegStr $0 HKCR ".${suffix}" ""
  ${If} $0 == ""
  ${OrIf} $0 == "Deadfront.File" ; from add-file-types.cmd
    WriteRegStr HKCU "${CLASSES}\.${suffix}" "" "Deadfront.${suffix}"
  ${EndIf}
!macroend

!macro RemoveFileType suffix name
  DeleteRegKey HKCU "${CLASSES}\Deadfront.${suffix}"
  DeleteRegValue HKCU "${CLASSES}\.${suffix}\OpenWithProgids" "Deadfront.${suffix}"
  ReadRegStr $0 HKCU "${CLASSES}\.${suffix}" ""
  ${If} $0 == "Deadfront.${suffix}"
    DeleteRegValue HKCU "${CLASSES}\.${suffix}" ""
  ${EndIf}
!macroend

!macro EachFileType action
  !insertmacro ${action} z44 "$(Scenario)"
  !insertmacro ${action} c44 "$(Campaign)"
  !insertmacro ${action} m44 "$(OfficialScenario)"
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" ; SHCNE_ASSOCCHANGED
!macroend

Function .onInit
  ${IfNot} ${AtLeastWin10}
  ${OrIfNot} ${RunningX64}
    MessageBox MB_ICONSTOP "$(NeedsWindows)" /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

Section
  !insertmacro RequireClosed "${EDITOR}"
  !insertmacro RequireClosed "$INSTDIR\deadfront.exe"
  ${If} ${FileExists} "${UNINSTALLER}" ; only the earlier version knows which files are its own
    ExecWait '"${UNINSTALLER}" /S _?=$INSTDIR'
  ${EndIf}
  SetOutPath $INSTDIR
  WriteUninstaller "${UNINSTALLER}"
  File /r /x add-file-types.cmd "${BUNDLE}\*"

  SetOutPath $DOCUMENTS ; the shortcut starts there
  CreateShortcut "$SMPROGRAMS\Deadfront.lnk" "${EDITOR}"
  !insertmacro EachFileType AddFileType

  WriteRegStr HKCU "${APP_KEY}" DisplayName Deadfront
  WriteRegStr HKCU "${APP_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${APP_KEY}" DisplayIcon "${EDITOR}"
  WriteRegStr HKCU "${APP_KEY}" InstallLocation $INSTDIR
  WriteRegStr HKCU "${APP_KEY}" UninstallString '"${UNINSTALLER}"'
  WriteRegDWORD HKCU "${APP_KEY}" NoModify 1
  WriteRegDWORD HKCU "${APP_KEY}" NoRepair 1
  SectionGetSize 0 $0
  WriteRegDWORD HKCU "${APP_KEY}" EstimatedSize $0
SectionEnd

Section Uninstall
  !insertmacro RequireClosed "${EDITOR}"
  !insertmacro RequireClosed "$INSTDIR\deadfront.exe"
  !include "${BUILD}\remove-files.nsh"
  Delete "${UNINSTALLER}"
  RMDir $INSTDIR
  Delete "$SMPROGRAMS\Deadfront.lnk"
  !insertmacro EachFileType RemoveFileType
  DeleteRegKey HKCU "${APP_KEY}"
SectionEnd
