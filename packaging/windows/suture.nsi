; Suture-setup.exe. installer.py defines VERSION, FROZEN, KILOBYTES, ICON, PANEL, REMOVAL and OUTPUT.

; Debian's NSIS can make a 64-bit installer, which is all that its wine64 runs. Windows' own cannot.
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
    Target amd64-unicode
!else
    Target x86-unicode
!endif

!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Suture"
!define EXTENSION "Software\Classes\.suture"
!define TYPE "Suture.Game"
!define WINDOW "$INSTDIR\suturew.exe"
!define OLDEST_WINDOWS 17763 ; version 1809 of Windows 10, as Qt requires

Name Suture
OutFile "${OUTPUT}"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
AllowSkipFiles off
BrandingText "Suture ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\Suture"
InstallDirRegKey HKCU "${LISTING}" InstallLocation

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName Suture
VIAddVersionKey ProductVersion "${VERSION}"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey FileDescription "Suture Setup"
VIAddVersionKey LegalCopyright "MIT licence"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${PANEL}"
!define MUI_WELCOMEFINISHPAGE_BITMAP_STRETCH AspectFitHeight
!define MUI_WELCOMEPAGE_TITLE "Install Suture ${VERSION}"
!define MUI_WELCOMEPAGE_TEXT "Suture is a game master's companion for a tabletop evening.$\n$\n\
    It is installed for you alone, and needs no administrator. If you have Suture already, this \
    replaces it and keeps your games.$\n$\n\
    Suture is under the MIT licence, and uses Qt under the LGPL. Every notice is installed with \
    it, in _internal\licences."
!define MUI_FINISHPAGE_TITLE "Suture is installed"
!define MUI_FINISHPAGE_TEXT "It is in the Start menu. On its first page, press D for a demo."
!define MUI_FINISHPAGE_RUN "${WINDOW}"
!define MUI_FINISHPAGE_RUN_TEXT "Open Suture now"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "This removes the program. Your games, backups, tables, \
    scenarios and settings stay where they are."
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; The files of a running program can be neither replaced nor deleted, so nothing is begun.
!macro WaitUntilClosed program
    ${DoWhile} ${FileExists} "${program}"
        ClearErrors
        FileOpen $0 "${program}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION \
            "Suture is running. Close it, then press Retry. Your game is already saved." \
            /SD IDCANCEL IDCANCEL`
            SetErrorLevel 2
            Quit
        ${EndIf}
    ${Loop}
!macroend

!macro WaitForSutureIn folder
    !insertmacro WaitUntilClosed "${folder}\suturew.exe"
    !insertmacro WaitUntilClosed "${folder}\suture.exe"
!macroend

!macro AnnounceFileTypes
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" ; SHCNE_ASSOCCHANGED
!macroend

; Only a copy's own uninstaller knows which files that version had.
!macro RemoveCopyIn folder
    ${If} "${folder}" != ""
    ${AndIf} ${FileExists} "${folder}\uninstall-suture.exe"
        !insertmacro WaitForSutureIn "${folder}"
        ; With _?= it runs where it is, so it can be waited for, but cannot delete itself.
        ClearErrors
        ExecWait '"${folder}\uninstall-suture.exe" /S _?=${folder}' $0
        ${If} ${Errors}
        ${OrIf} $0 != 0
            Abort "The Suture in ${folder} could not be removed."
        ${EndIf}
        Delete "${folder}\uninstall-suture.exe"
        RMDir "${folder}"
    ${EndIf}
!macroend

Function .onInit
    ${IfNot} ${RunningX64}
    ${OrIfNot} ${AtLeastBuild} ${OLDEST_WINDOWS}
        MessageBox MB_ICONSTOP "Suture needs 64-bit Windows 10 (version 1809) or newer." /SD IDOK
        Abort
    ${EndIf}
FunctionEnd

Section
    ReadRegStr $1 HKCU "${LISTING}" InstallLocation
    !insertmacro RemoveCopyIn $1
    !insertmacro RemoveCopyIn $INSTDIR

    ; The uninstaller comes first, so that an install which is cut short can still be removed.
    SetOutPath $INSTDIR
    WriteUninstaller "$INSTDIR\uninstall-suture.exe"
    WriteRegStr HKCU "${LISTING}" DisplayName Suture
    WriteRegStr HKCU "${LISTING}" Publisher "The Suture maintainers"
    WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${LISTING}" DisplayIcon "${WINDOW}"
    WriteRegStr HKCU "${LISTING}" InstallLocation $INSTDIR
    WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall-suture.exe"'
    WriteRegStr HKCU "${LISTING}" QuietUninstallString '"$INSTDIR\uninstall-suture.exe" /S'
    WriteRegDWORD HKCU "${LISTING}" EstimatedSize ${KILOBYTES}
    WriteRegDWORD HKCU "${LISTING}" NoModify 1
    WriteRegDWORD HKCU "${LISTING}" NoRepair 1

    File /r "${FROZEN}"
    CreateShortcut "$SMPROGRAMS\Suture.lnk" "${WINDOW}"

    WriteRegStr HKCU "Software\Classes\${TYPE}" "" "Suture game"
    WriteRegStr HKCU "Software\Classes\${TYPE}\DefaultIcon" "" "${WINDOW},0"
    WriteRegStr HKCU "Software\Classes\${TYPE}\shell\open\command" "" '"${WINDOW}" "%1"'
    WriteRegStr HKCU "${EXTENSION}\OpenWithProgids" "${TYPE}" ""
    ReadRegStr $0 HKCU "${EXTENSION}" ""
    ${If} $0 == "" ; otherwise the user has chosen another program
        WriteRegStr HKCU "${EXTENSION}" "" "${TYPE}"
    ${EndIf}
    !insertmacro AnnounceFileTypes
SectionEnd

Section Uninstall
    !insertmacro WaitForSutureIn $INSTDIR

    ; Each file by name, and each folder only if that empties it: a user's own files stay.
    !include /CHARSET=UTF8 "${REMOVAL}"
    Delete "$INSTDIR\uninstall-suture.exe"
    SetOutPath $TEMP ; a program's current folder cannot be removed
    RMDir $INSTDIR
    Delete "$SMPROGRAMS\Suture.lnk"

    DeleteRegKey HKCU "${LISTING}"
    DeleteRegKey HKCU "Software\Classes\${TYPE}"
    DeleteRegValue HKCU "${EXTENSION}\OpenWithProgids" "${TYPE}"
    ReadRegStr $0 HKCU "${EXTENSION}" ""
    ${If} $0 == "${TYPE}"
        DeleteRegValue HKCU "${EXTENSION}" ""
    ${EndIf}
    DeleteRegKey /ifempty HKCU "${EXTENSION}\OpenWithProgids"
    DeleteRegKey /ifempty HKCU "${EXTENSION}"
    !insertmacro AnnounceFileTypes
SectionEnd
