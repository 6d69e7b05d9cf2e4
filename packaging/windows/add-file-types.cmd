@echo off
rem Lets this user open scenarios with Deadfront. Run it again if you move the folder.
set "classes=HKCU\Software\Classes"
reg add "%classes%\Deadfront.File" /ve /d "Deadfront file" /f >nul
reg add "%classes%\Deadfront.File\DefaultIcon" /ve /d "\"%~dp0deadfront-editor.exe\",0" /f >nul
reg add "%classes%\Deadfront.File\shell\open\command" /ve /d "\"%~dp0deadfront-editor.exe\" \"%%1\"" /f >nul
for %%s in (z44 c44) do reg add "%classes%\.%%s" /ve /d Deadfront.File /f >nul
rem An .m44 may belong to the official editor, so Deadfront only joins its "Open with" list.
reg add "%classes%\.m44\OpenWithProgids" /v Deadfront.File /d "" /f >nul
echo Scenario files now open with Deadfront.
pause
