# Reads the paths of source files, and checks their #include lines. See ./layers.

BEGIN {
    read_owners(page)
    read_modules(root "/CMakeLists.txt")
}

{ check_file($0, substr($0, length(root) + 2)) }

END { exit (faults > 0 || NR == 0) }

# A row of the page's table of modules is a folder, its job, and its public headers.
function read_owners(path,    line, cells, folder, names, i) {
    while ((getline line < path) > 0) {
        if (line !~ /^\| `src\//)
            continue
        split(line, cells, "|")
        split(cells[2], folder, /[`\/]/)
        for (i = split(cells[4], names, "`"); i > 0; i--)
            if (names[i] ~ /\.h$/)
                owner["rumpus/" names[i]] = folder[3]
    }
}

# Modules are listed after those they depend on, so one pass finds all that each may see.
function read_modules(path,    line, words, i, other) {
    while ((getline line < path) > 0) {
        if (!sub(/^rp_module\(/, "", line))
            continue
        i = split(line, words, /[ )]+/)
        modules[words[1]] = sees[words[1], words[1]] = 1
        for (; i > 1; i--)
            if (sub(/^rp_/, "", words[i]))
                for (other in modules)
                    if ((words[i], other) in sees)
                        sees[words[1], other] = 1
    }
}

function exists(path,    line, found) {
    found = (getline line < path) >= 0
    close(path)
    return found
}

function module_of(header,    parts) {
    split(header, parts, "/")
    return header in owner ? owner[header] : parts[1] in modules ? parts[1] : ""
}

function folder_of(path) {
    sub(/[^\/]*$/, "", path)
    return path
}

# A game's view may reach its rules, but no path may leave the game.
function is_own(name, header,    path, parts) {
    path = folder_of(name) header
    while (sub(/[^\/.]+\/\.\.\//, "", path))
        continue
    split(name, parts, "/")
    return index(path, parts[1] "/" parts[2] "/") == 1 && exists(root "/" path)
}

function fault_of(name, header, quoted,    parts, user, used) {
    split(name, parts, "/")
    used = module_of(header)
    if (parts[1] == "games" || parts[1] == "examples") {
        if (quoted ? !is_own(name, header) : used && header !~ /^rumpus\//)
            return "is neither public nor its own"
        return ""
    }
    if (header ~ /^rumpus\// && !used)
        return "is not in the table of modules in docs/architecture.md"
    if (parts[1] == "include" && quoted && header !~ /^rumpus\//)
        return "is not public"
    if (header ~ /\.\./)
        return "is named by a path with .."
    user = parts[1] == "src" ? parts[2] : module_of("rumpus/" parts[3])
    if (user && used && !((user, used) in sees))
        return "is of " used ", on which " user " does not depend"
    return ""
}

function check_file(path, name,    line, lines, count, i, parts, fault) {
    while ((getline line < path) > 0)
        lines[++count] = line
    close(path)
    for (i = 1; i <= count; i++) {
        if (lines[i] !~ /^ *# *include/)
            continue
        split(lines[i], parts, /["<>]/)
        fault = fault_of(name, parts[2], lines[i] ~ /include *"/)
        if (fault) {
            print name ":" i ": " parts[2] " " fault
            faults++
        }
    }
}
