; The installer speaks Windows' language if it is here, and otherwise the first.

!insertmacro MUI_LANGUAGE English
LangString Welcome ${LANG_ENGLISH} "Design, check, playtest and print Memoir '44 scenarios with zombies.$\n$\n\
  This puts Deadfront in your Start menu, in place of any earlier version. \
  Your scenarios and settings stay as they are."
LangString Installed ${LANG_ENGLISH} "Deadfront is installed"
LangString WhereItIs ${LANG_ENGLISH} "You will find it in the Start menu."
LangString OpenNow ${LANG_ENGLISH} "Open Deadfront now"
LangString Removal ${LANG_ENGLISH} "This removes Deadfront. Your scenarios and settings stay."
LangString Folder ${LANG_ENGLISH} "Folder:"
LangString StillOpen ${LANG_ENGLISH} "Deadfront is open. Save your work and close it, then click Retry."
LangString Unchanged ${LANG_ENGLISH} "Nothing has been changed."
LangString NeedsWindows ${LANG_ENGLISH} "Deadfront needs 64-bit Windows 10 or later."
LangString Scenario ${LANG_ENGLISH} "Deadfront scenario"
LangString Campaign ${LANG_ENGLISH} "Deadfront campaign"
LangString OfficialScenario ${LANG_ENGLISH} "Memoir '44 scenario"

!insertmacro MUI_LANGUAGE French
LangString Welcome ${LANG_FRENCH} "Créez, vérifiez, testez et imprimez des scénarios de Mémoire 44 avec des zombies.$\n$\n\
  Deadfront sera ajouté à votre menu Démarrer, à la place de toute version antérieure. \
  Vos scénarios et vos réglages sont conservés."
LangString Installed ${LANG_FRENCH} "Deadfront est installé"
LangString WhereItIs ${LANG_FRENCH} "Vous le trouverez dans le menu Démarrer."
LangString OpenNow ${LANG_FRENCH} "Ouvrir Deadfront maintenant"
LangString Removal ${LANG_FRENCH} "Deadfront va être supprimé. Vos scénarios et vos réglages sont conservés."
LangString Folder ${LANG_FRENCH} "Dossier :"
LangString StillOpen ${LANG_FRENCH} "Deadfront est ouvert. Enregistrez votre travail, fermez-le, puis réessayez."
LangString Unchanged ${LANG_FRENCH} "Rien n’a été modifié."
LangString NeedsWindows ${LANG_FRENCH} "Deadfront nécessite Windows 10 ou ultérieur, en 64 bits."
LangString Scenario ${LANG_FRENCH} "Scénario Deadfront"
LangString Campaign ${LANG_FRENCH} "Campagne Deadfront"
LangString OfficialScenario ${LANG_FRENCH} "Scénario Mémoire 44"
