notebook: {en: Download notebook, ko: 노트북 내려받기}
lab: {en: Open in JupyterLite, ko: JupyterLite에서 열기}
widgetInNotebook: {en: This chart has its controls in the lesson's web page., ko: 이 그림은 강의 웹 페이지에서 직접 움직여 볼 수 있습니다.}
notebookSetup: {en: Run this cell first. It sets up the figures and files of the lesson., ko: 이 셀을 먼저 실행하십시오. 그림 설정과 강의 파일을 준비합니다.}
