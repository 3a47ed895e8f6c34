notebook: {en: Download notebook, ko: 노트북 내려받기}
lab: {en: Open in JupyterLite, ko: JupyterLite에서 열기}
widgetInNotebook: {en: This chart has its controls in the lesson's web page., ko: 이 그림은 강의 웹 페이지에서 직접 움직여 볼 수 있습니다.}
notebookSetup: {en: Run this cell first. It sets up the lesson., ko: 이 셀을 먼저 실행하십시오. 강의에 필요한 것을 준비합니다.}
notebookCarries:
  en: It carries {library} and the lesson's files. Install nothing but NumPy and matplotlib.
  ko: 이 셀에 {library} 라이브러리와 강의 파일이 들어 있습니다. NumPy와 matplotlib 외에는 설치하지 마십시오.
notebookLeavesOut:
  en: "Left out, since this lesson does not use them: {files}"
  ko: "이 강의에서 쓰지 않아 넣지 않은 파일: {files}"
notebookFileDiffers:
  en: The {file} in this folder differs from the lesson's, and was left as it is. To use the lesson's, rename it and restart the kernel.
  ko: 이 폴더의 {file} 파일은 강의의 파일과 내용이 달라 그대로 두었습니다. 강의의 파일을 쓰려면 이 파일의 이름을 바꾸고 커널을 다시 시작하십시오.
labBack: {en: ← Back to the course, ko: ← 강의로 돌아가기}
labCopy: {en: my copy, ko: 내 사본}
# JupyterLab cuts a notice at 140 characters.
labCorrected:
  en: The course has a new version of {file}. Yours is kept beside it as “my copy”.
  ko: "{file} 파일의 새 버전이 나왔습니다. 작업하던 파일은 같은 폴더에 ‘내 사본’으로 보관했습니다."
labReplaced:
  en: "{file} held other work, perhaps from another tab. It is kept as “my copy”."
  ko: "{file} 파일에 다른 탭 등에서 저장한 작업이 있었습니다. 그 작업은 ‘내 사본’으로 보관했습니다."
labOpenCopy: {en: Open my copy, ko: 내 사본 열기}
labNoFiles:
  en: Python cannot use the file browser or input() here. Open the lab at an https address, in a window that is not private.
  ko: 이 창에서는 Python이 파일 탐색기의 파일을 읽거나 입력을 받을 수 없습니다. 사생활 보호 창이 아닌 일반 창에서 https 주소로 여십시오.
