/** What version 3 adds to the dictionary. Once released, it must never change either. */
export const DICTIONARY_3 = ['"mode":"versus","mode":"survival","version":3}'].join("");
