/* Mistakes that any kind of definition can have. */
#ifndef DIAGNOSTICS_INPUT_CODES_H
#define DIAGNOSTICS_INPUT_CODES_H

#define INPUT_CODES(X)                                                                                                 \
    X(UNREADABLE, "unreadable", ERROR, "An input is missing, cannot be read, or holds no YAML file.")                  \
    X(ENCODING, "encoding", ERROR, "The file is neither UTF-8 nor UTF-16 with a byte order mark. Save it as UTF-8.")   \
    X(SYNTAX, "syntax", ERROR, "The file is not well-formed YAML.")                                                    \
    X(TAB_INDENT, "tab-indent", ERROR, "YAML indents with spaces, never tabs.")                                        \
    X(ODD_CHARACTER, "odd-character", ERROR,                                                                           \
      "A character that only looks like a space, a quote or a minus sign, usually pasted from a document.")            \
    X(MISSING_SPACE, "missing-space", ERROR, "A colon needs a space after it: `{weight: 1}`, not `{weight:1}`.")       \
    X(DECIMAL_COMMA, "decimal-comma", ERROR, "Numbers take a decimal point and no commas: `0.5`, not `0,5`.")          \
    X(MISSING_VALUE, "missing-value", ERROR,                                                                           \
      "A key has no value. Text needs quotes if it starts with `#`, or has a comma and is between braces.")            \
    X(UNKNOWN_ALIAS, "unknown-alias", ERROR, "An alias has no anchor before it in its document.")                      \
    X(DUPLICATE_KEY, "duplicate-key", ERROR, "A map has the same key twice.")                                          \
    X(LIMIT, "limit", ERROR, "The content is past one of the limits, which the message names.")                        \
    X(UNKNOWN_KIND, "unknown-kind", ERROR, "A key at the top of a file is not a kind of definition.")                  \
    X(UNKNOWN_KEY, "unknown-key", ERROR, "A key is misspelled, or indented to the wrong depth.")                       \
    X(MISSING_KEY, "missing-key", ERROR, "A required key is neither written nor inherited.")                           \
    X(CONFLICTING_KEYS, "conflicting-keys", ERROR,                                                                     \
      "Two keys cannot be used together, or their values contradict each other.")                                      \
    X(WRONG_TYPE, "wrong-type", ERROR, "A value has the wrong form, such as a list where a number belongs.")           \
    X(UNKNOWN_WORD, "unknown-word", ERROR, "A value is not one of the words that its key takes.")                      \
    X(OUT_OF_RANGE, "out-of-range", ERROR, "A number is outside its key's range.")                                     \
    X(BAD_ID, "bad-id", ERROR, "An id is a lowercase letter, then lowercase letters, digits and underscores.")         \
    X(UNKNOWN_ID, "unknown-KIND", ERROR,                                                                               \
      "Nothing of that kind has the id. The code names the kind, as in `unknown-body`.")                               \
    X(ABSTRACT_USE, "abstract-use", ERROR, "An abstract definition can only be extended.")                             \
    X(DUPLICATE_DEFINITION, "duplicate-definition", ERROR,                                                             \
      "An id is defined twice. To change a definition, say `patch: true` in a later input.")                           \
    X(BAD_PATCH, "bad-patch", ERROR, "A patch has nothing in an earlier input to change.")                             \
    X(BAD_PATH, "bad-path", ERROR, "The path of a `--set`, a `--sweep` or a `--vary` leads to no key.")                \
    X(CYCLE, "cycle", ERROR, "A definition extends itself, or a part is its own ancestor.")                            \
    X(NOTHING_TO_REMOVE, "nothing-to-remove", ERROR, "A `null` or a `remove` names something that was not inherited.") \
    X(ID_COLLISION, "id-collision", ERROR,                                                                             \
      "Two things have the same stable id or C constant. Rename one, or correct its `was`.")                           \
    X(MOVED_ID, "moved-id", ERROR, "With `--keep-ids`, an id of the base pack is gone, or cannot keep its number.")    \
    X(BLANK_VALUE, "blank-value", WARNING,                                                                             \
      "A key has nothing after it, which YAML reads as null. Write `null` or `{}` to say which is meant.")             \
    X(CUT_TEXT, "cut-text", WARNING, "Text without quotes ends at a space and a `#`, which start a comment.")          \
    X(NULL_TEXT, "null-text", WARNING, "A bare `~` or `Null` stands where text belongs, and YAML reads it as null.")   \
    X(IGNORED_TAG, "ignored-tag", WARNING,                                                                             \
      "A YAML tag such as `!!timestamp` has no effect: the value is read as written.")                                 \
    X(CUT_MAP, "cut-map", WARNING,                                                                                     \
      "YAML has taken a row of a map for a comment, or joined the rows. Write them after `|`, all with one indent.")   \
    X(MERGED_ABSTRACT, "merged-abstract", WARNING, "`<<` copies `abstract` with every other key. `extends` does not.") \
    X(NEW_ENTRY, "new-entry", WARNING, "A `--set` adds an entry to a map, and its name is nearly that of another.")    \
    X(NO_CONTENT, "no-content", WARNING,                                                                               \
      "The inputs define nothing at all, as when a failed export leaves an empty file.")

#endif
