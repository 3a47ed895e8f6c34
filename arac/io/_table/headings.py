"""What headings and names usually mean in an expression table."""

import re
from collections.abc import Sequence


def _any_of(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(patterns), re.IGNORECASE)


_GENE = r"gene|gen|gène|probe|symbol|transcript|feature|locus|orf|ensembl|entrez|hgnc|hugo|유전자|프로브"
_SAMPLE = r"sample|patient|subject|person|donor|condition|샘플|시료|검체|표본|환자|사람"
_LABEL = r"id|identifier|name|ref|set|tag|row|index|tracking|target|external|이름|명|번호|기호|심볼|s|x"

# The heading of the column of names: "Gene symbol", "ID_REF", "유전자명", or nothing.
CORNER = _any_of(
    rf"(?!(?-i:IDS|Ids|SETX?|Setx)$)(?:{_GENE}|{_SAMPLE}|{_LABEL}|[\W_])*(?:\(.*\))?",  # but those are genes
    r"Unnamed: 0|\.\.\.1|V1",
)
GENE_CORNER = _any_of(_GENE, "id_ref")
SAMPLE_CORNER = _any_of(_SAMPLE)
SYMBOL_HEADING = _any_of(r".*symbols?|(?:external.)?gene.?(?:short.)?names?|유전자 ?(?:명|이름|기호)")
REGULATOR = _any_of(
    r"(?<![a-z])tfs?(?![a-z])|regulators?|transcription.?factors?", r"전사 ?인자|조절 ?(?:인자|자|유전자)"
)
_SUMMARY = r"(?:grand |sub)?totals?|sum|mean|average|avg|median|합계|총계|소계|평균"
# Columns that may hold numbers and yet are no sample.
ANNOTATION = _any_of(
    r"chr|chrom|chromosome(?:.name)?|strand|description|no\.|#|tss|position",
    r"(?:(?:gene|transcript|tx|chrom|cds)[ ._]?)?(?:start|end|stop)(?:[ ._]?pos(?:ition)?| \(bp\))?",
    r"(?:gene|transcript|exon|effective|eff)?[ ._]?(?:length|width)(?: \(.*\))?",
    r"(?:gene|entrez|ncbi)[ ._]?(?:gene)?[ ._]?id|entrez",
    r".*gc[ ._]?(?:content|percent|%)|basemean|aveexpr|(?:avg|mean)[ ._]?expr\w*|lfcse|stat|pct\.[12]",
    r"(?:avg[ ._]?)?log2?[ ._]?(?:fc|cpm)|.*fold[ ._]?change.*",
    r"(?:.*[\W_])?(?:[pq][ ._-]?val(?:ue)?s?|p[ ._]?adj(?:ust)?|fdr)(?:[\W_].*)?",
    r".*(?:detection|bead_stderr|nbeads).*",
    SYMBOL_HEADING.pattern,
    _SUMMARY,
)
# What is recorded about a sample, and is no gene. In lower case, rin is a gene of the fly.
COVARIATE = _any_of(
    r"(?:age|sex|gender|batch|(?-i:RIN|PMI)|weight|height|bmi|dose|time|day|group|condition|treatment"
    r"|replicate|lane|plate|stage|grade|status|cluster|lib(?:rary)?.?size|나이|연령|성별|배치|체중|그룹)"
    r"(?:[ ._]?(?:id|no|number|years?|score|point|\(.*\)))?"
)
# Rows that are no gene: totals, and the tallies of HTSeq and STAR.
NOT_A_GENE = _any_of(_SUMMARY, r"__[a-z_]+", r"N_(?:unmapped|multimapping|noFeature|ambiguous)")
SAMPLE_NAME = _any_of(
    r"(?:GSM|[SED]RR)\d+.*|(?:TCGA|GTEX)[-.].+",
    rf"(?:{_SAMPLE}|s|p|pt|ctrl|control|case|tumou?r|normal|treated|rep|대조군|실험군)[ ._-]?\d+",
)
GENE_NAME = _any_of(r"ENS[A-Z]*[GT]\d+.*|.+_at|ILMN_\d+|BSU_?\d+|AT\dG\d+|(?:gene|g|유전자)[ ._-]?\d+")
SYMBOL = re.compile(r"[A-Z][A-Z\d-]{1,9}|[A-Z][a-z]{1,5}\d[a-z\d]{0,3}")
FAMILIAR_GENES = {"ACTB", "GAPDH", "TP53", "MYC", "B2M", "EGFR", "STAT3", "NFKB1", "BRCA1", "RECA", "RPOB"}


def gene_likeness(names: Sequence[str]) -> int:
    """1 if the names look like genes, -1 if they look like samples, and 0 if there is no telling."""
    if not FAMILIAR_GENES.isdisjoint(map(str.upper, names)):
        return 1
    few = names[:: max(1, len(names) // 100)]
    genes, samples = (sum(bool(kind.fullmatch(name)) for name in few) for kind in (GENE_NAME, SAMPLE_NAME))
    return (2 * genes > len(few)) - (2 * samples > len(few))


def stem(name: str) -> str:
    """What the names in a numbered series share."""
    return re.sub(r"\d+", "0", name)


def like_symbols(names: Sequence[str]) -> bool:
    """Whether most names are short, in capitals and of no series. It is a weak clue: so are cell lines."""
    few = names[:: max(1, len(names) // 100)]
    return 2 * len({stem(name) for name in few if SYMBOL.fullmatch(name)}) > len(few)
