languageName: {en: English, ko: 한국어}
skip: {en: Skip to the content, ko: 본문으로 건너뛰기}
home: {en: Course map, ko: 강의 지도}
lessons: {en: Lessons, ko: 강의 목록}
contents: {en: In this lesson, ko: 이 강의의 차례}
glossary: {en: Glossary, ko: 용어집}
reference: {en: Library reference, ko: 라이브러리 참고서}
notices: {en: Licences, ko: 라이선스}
more: {en: More of the course, ko: 그 밖의 페이지}
search: {en: Search, ko: 검색}
searchHint: {en: Search the course, ko: 강의 전체에서 찾기}
close: {en: Close, ko: 닫기}
theme: {en: Switch between light and dark, ko: 밝은 화면과 어두운 화면 바꾸기}
lessonNumber: {en: 'Lesson {number}', ko: '{number}강'}
lessonInText: {en: "Lesson\u00a0{number}", ko: '{number}강'}
minutes: {en: '{minutes} min', ko: '{minutes}분'}
previous: {en: Previous, ko: 이전 강의}
next: {en: Next, ko: 다음 강의}
neighbours: {en: Previous and next lessons, ko: 이전·다음 강의}
untranslated: {en: 'This lesson is not yet translated, so it is shown in another language ({language}).', ko: '이 강의는 아직 번역되지 않아 다른 언어({language})로 보여 드립니다.'}
optional: {en: Beyond the core path, ko: 심화}
start: {en: Start the course, ko: 첫 강의 시작하기}
noScript: {en: 'JavaScript is off. The whole lesson can be read, but cells and sliders stay as they are.', ko: 'JavaScript가 꺼져 있습니다. 강의는 모두 읽을 수 있지만 셀과 슬라이더는 움직이지 않습니다.'}
oldBrowser: {en: 'This browser is too old to run Python. The whole lesson can be read; to run it, use a recent Chrome, Firefox or Safari.', ko: '이 브라우저는 오래되어 Python을 실행할 수 없습니다. 강의는 모두 읽을 수 있으며, 실행하려면 최신 Chrome, Firefox, Safari를 쓰십시오.'}
footer: {en: 'Built with arac-course, whose original lessons are CC BY 4.0 and whose code is MIT. Python runs in your browser, and nothing you type or open leaves it.', ko: 'arac-course로 만들었습니다. arac-course의 원본 강의는 CC BY 4.0, 코드는 MIT 라이선스입니다. Python은 브라우저 안에서 돌아가며, 입력한 내용과 연 파일은 밖으로 나가지 않습니다.'}
widget: {en: Explore, ko: 움직여 보기}
referenceIntro: {en: 'Every public name of the library, by topic. Each entry says where to import it from, and shows its source.', ko: '라이브러리의 모든 공개 이름을 주제별로 모았습니다. 항목마다 불러오는 방법과 소스 코드를 볼 수 있습니다. 코드 안의 설명은 영어입니다.'}
source: {en: Read the source, ko: 소스 코드 읽기}
noticesIntro: {en: 'This site is built with arac-course, © The arac-course authors. Its original lessons, which may have been changed here, are under CC BY 4.0 (creativecommons.org/licenses/by/4.0), and its code is under the MIT licence. Neither licence covers what others have added. Python itself is under the PSF License (docs.python.org/3/license.html). The site also ships the following; the notices of JupyterLite and its packages are in lab/NOTICES.txt.', ko: '이 사이트는 arac-course(© The arac-course authors)로 만들었습니다. arac-course의 원본 강의는 CC BY 4.0(creativecommons.org/licenses/by/4.0), 코드는 MIT 라이선스를 따르며, 이 사이트에서는 원본을 고쳐 실었을 수 있습니다. 다른 사람이 더한 내용에는 두 라이선스가 적용되지 않습니다. Python은 PSF 라이선스(docs.python.org/3/license.html)를 따릅니다. 이 사이트에는 아래 저작물도 들어 있으며, JupyterLite와 그 패키지의 고지는 lab/NOTICES.txt에 있습니다.'}
