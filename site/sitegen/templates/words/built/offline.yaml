offline: {en: Use it offline, ko: 오프라인으로 쓰기}
offlineIntro: {en: 'Lessons that you have opened already work with the network off. You can also save the whole course, with its notebooks and all of its Python. JupyterLite is not included.', ko: '한 번 연 강의는 네트워크가 없어도 동작합니다. 모든 강의를 노트북, Python 전체와 함께 미리 저장할 수도 있습니다. JupyterLite는 포함되지 않습니다.'}
