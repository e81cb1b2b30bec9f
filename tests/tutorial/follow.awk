# Usage: awk -v steps=N -v out=FILE -f follow.awk PAGE SOURCE
# Writes the source with the diff blocks of the page's first N steps applied, as a reader would apply
# them. It fails unless the lines that each hunk keeps or removes are in the source exactly once.

FNR == NR {
    if (/^## [0-9]+\./)
        step = $2 + 0
    if (/^```/)
        in_diff = $0 == "```diff" && step <= steps
    else if (in_diff)
        read_diff_line()
    next
}

{ source = source "\n" $0 }

END {
    source = source "\n"
    for (i = 1; i <= hunks; i++) {
        at = index(source, old[i] "\n")
        if (!at || index(substr(source, at + 1), old[i] "\n")) {
            print place[i] ": this hunk fits " (at ? "more than once" : "nowhere") > "/dev/stderr"
            exit 1
        }
        source = substr(source, 1, at - 1) new[i] substr(source, at + length(old[i]))
    }
    printf "%s", substr(source, 2) > out
}

function read_diff_line() {
    if (/^@@/) {
        place[++hunks] = FILENAME ":" FNR
        return
    }
    if (!/^\+/)
        old[hunks] = old[hunks] "\n" substr($0, 2)
    if (!/^-/)
        new[hunks] = new[hunks] "\n" substr($0, 2)
}
