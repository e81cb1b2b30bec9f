# Reads public headers, and writes their reference pages. See ./api-reference.
#
# A header starts with a comment on the whole of it. After that, an entry is a comment and the
# declarations under it, up to an empty line or the next comment. A comment with nothing under it
# is a paragraph, or a heading if it has no full stop. Names that end in _ are left out.

FNR == 1 {
    end_entry()
    header = FILENAME
    sub(/.*\//, "", header)
    sub(/\.h$/, "", header)
    headers[++header_count] = header
}

in_comment || (depth == 0 && !is_continued && /^\/\*/) { read_comment(); next }
/^#ifndef RUMPUS_/ { about[header] = comment; comment = ""; next }
/^#define RUMPUS_.*_H$/ || /^#include/ { next }
/^#if/ { next }
/^#else/ { in_else = 1; next }
/^#endif/ { in_else = 0; next }
in_else { next }
/^$/ && depth == 0 { end_entry(); next }
{ read_code() }

END {
    end_entry()
    for (h = 1; h <= header_count; h++)
        write_page(headers[h])
    write_index()
    exit faults > 0
}

function read_comment(    line) {
    if (/^\/\* clang-format/)
        return
    if (!in_comment && code != "")
        end_entry()
    line = $0
    in_comment = !sub(/ *\*\/$/, "", line)
    sub(/^(\/\*| \*) ?/, "", line)
    if (line != "" || in_comment)
        comment = comment line "\n"
}

function read_code(    bare, starts) {
    bare = $0
    gsub(/"[^"]*"/, "", bare)
    sub(/ *\/\*.*/, "", bare)
    starts = depth == 0 && !is_continued
    if (starts) {
        is_inline = sub(/^static inline /, "")
        is_macro = /^#define/
        is_private = /^#define [A-Z_]*_\(/
    }
    if (depth == 0 || is_macro || !is_inline)
        note_names(bare, starts)
    if (!is_macro)
        depth += gsub(/{/, "{", bare) - gsub(/}/, "}", bare)
    is_continued = is_macro ? /\\$/ : depth == 0 && bare !~ /[;}]$/
    if (is_private || (is_inline && (depth > 0 || /^}/)))
        return
    code = code $0 (is_inline && /\)$/ ? ";" : "") "\n"
}

# Types, functions, tables and macros name their entry; an enum's values can only be linked to.
function note_names(line, starts,    name) {
    if (is_macro) {
        if (starts && !is_private && match(line, /RP_[A-Z0-9_]+/))
            declare(substr(line, RSTART, RLENGTH), 1)
    } else if (depth == 0 && starts && line !~ /^(typedef|extern|struct|enum)/) {
        if (match(line, /rp_[a-z0-9_]+\(/))
            declare(substr(line, RSTART, RLENGTH - 1), 1)
    } else if (line ~ /^(extern|struct rp_)/ || (line ~ /^(typedef|})/ && line ~ /;$/)) {
        while (match(line, /rp_[a-z0-9_]+(\[[A-Z_]*\])?( {|[,;])/)) {
            name = substr(line, RSTART, RLENGTH)
            line = substr(line, RSTART + RLENGTH)
            sub(/[^a-z0-9_].*/, "", name)
            declare(name, 1)
        }
    } else if (depth == 1 && match(line, /^    RP_[A-Z0-9_]+/)) {
        declare(substr(line, 5, RLENGTH - 4), 0)
    }
}

function declare(name, is_title) {
    if (name in entry_of && (entry_of[name] > entry_count || $0 !~ /^struct/))
        return
    entry_of[name] = entry_count + 1
    if (is_title)
        title = title (title == "" ? "" : ", ") name
}

function end_entry() {
    if (comment == "" && code == "")
        return
    entry_count++
    header_of[entry_count] = header
    titles[entry_count] = title == "" ? "Constants" : title
    comments[entry_count] = comment
    codes[entry_count] = code
    title = comment = code = ""
}

function anchor(text) {
    gsub(/,/, "", text)
    gsub(/ /, "-", text)
    return "#" tolower(text)
}

function link(name, from,    entry) {
    entry = entry_of[name]
    return "[`" name "`](" (header_of[entry] == from ? "" : header_of[entry] ".md") \
        anchor(titles[entry]) ")"
}

function linked_word(word, from) {
    if (word ~ /^docs\//)
        return "[" word "](../" substr(word, 6) ")"
    if (word ~ /^rumpus\//)
        return "[" word "](" substr(word, 8, length(word) - 9) ".md)"
    if (word in entry_of)
        return link(word, from)
    if (word ~ /^(rp|RP)_/) {
        print from ".h: a comment speaks of " word ", which no header declares" > "/dev/stderr"
        faults++
    }
    return "`" word "`"
}

# Lines that are indented are examples, and stay as they are.
function prose(text, from,    lines, count, i, line, word, done, result) {
    count = split(text, lines, "\n")
    for (i = 1; i < count; i++) {
        line = lines[i]
        done = ""
        if (line ~ /^  /)
            line = "  " line
        else
            while (match(line, /`[^`]*`|(rp|RP)_[A-Za-z0-9_]+|(docs|rumpus)\/[a-z_-]+\.(md|h)|<[a-z.]+>/)) {
                done = done substr(line, 1, RSTART - 1)
                word = substr(line, RSTART, RLENGTH)
                line = substr(line, RSTART + RLENGTH)
                done = done (word ~ /^`/ ? word : linked_word(word, from))
            }
        result = result done line "\n"
    }
    return result
}

# Links to the types of other headers that an entry's code uses, but for those of the commonest.
function uses(entry,    text, name, seen, result) {
    text = codes[entry]
    while (match(text, /rp_[a-z0-9_]+/)) {
        name = substr(text, RSTART, RLENGTH)
        text = substr(text, RSTART + RLENGTH)
        if (name in seen || !(name in entry_of))
            continue
        seen[name] = 1
        if (header_of[entry_of[name]] !~ "^(maths|error|" header_of[entry] ")$")
            result = result (result == "" ? "" : ", ") link(name, "")
    }
    return result
}

function write_page(name,    page, entry, used) {
    page = folder "/" name ".md"
    printf "<!-- Made from the header by `make docs`. -->\n# rumpus/%s.h\n\n%s", name,
        prose(about[name], name) > page
    for (entry = 1; entry <= entry_count; entry++) {
        if (header_of[entry] != name)
            continue
        if (codes[entry] == "") {
            printf "\n%s%s", comments[entry] ~ /\./ ? "" : "## ", prose(comments[entry], name) > page
            continue
        }
        printf "\n### %s\n\n", titles[entry] > page
        if (comments[entry] != "")
            print prose(comments[entry], name) > page
        printf "```c\n%s```\n", codes[entry] > page
        if ((used = uses(entry)) != "")
            print "\nSee " used "." > page
    }
    close(page)
}

function write_index(    page, h, first) {
    page = folder "/README.md"
    print "<!-- Made from the headers by `make docs`. -->\n# API reference\n" > page
    print "Read [the conventions](../api.md) first.\n\n| Header | What it is for |\n|---|---|" > page
    for (h = 1; h <= header_count; h++) {
        first = about[headers[h]]
        gsub(/\n/, " ", first)
        sub(/\.( .*)?$/, "", first)
        if (first == "") {
            print headers[h] ".h has no comment at its top" > "/dev/stderr"
            faults++
        }
        print "| [" headers[h] ".h](" headers[h] ".md) | " first " |" > page
    }
}
