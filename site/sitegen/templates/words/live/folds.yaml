foldedCode: {en: The rest of the code, ko: 나머지 코드}
foldedLines: {en: "{title} (lines {first}–{last})", ko: "{title} ({first}–{last}번 줄)"}
