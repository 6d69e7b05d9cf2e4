import runpy

from support import ROOT

removal_script = runpy.run_path(ROOT / "packaging" / "build_download.py")["removal_script"]


def test_the_uninstaller_names_each_file_and_empties_a_folder_before_removing_it(tmp_path):
    (tmp_path / "inner" / "fonts").mkdir(parents=True)
    for name in ("editor.exe", "inner/fonts/Sans.otf", "inner/qt.dll"):
        (tmp_path / name).touch()
    assert removal_script(tmp_path).splitlines() == [
        r'Delete "$INSTDIR\inner\qt.dll"',
        r'Delete "$INSTDIR\inner\fonts\Sans.otf"',
        r'RMDir "$INSTDIR\inner\fonts"',
        r'RMDir "$INSTDIR\inner"',
        r'Delete "$INSTDIR\editor.exe"',
    ]
