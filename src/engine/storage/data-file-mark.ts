/** Apart from the rest of the format, so that a file can be recognised before that has loaded. */
export const DATA_FILE_MARK = "brick-and-steel-data";
