// What Python is both compiled and run with. A change here compiles it again.

export const LIB = "/lib/python3.14";
export const ENVIRONMENT = { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1", MPLBACKEND: "agg" };
