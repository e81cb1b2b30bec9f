# Reads the paths of source files, and checks their #include lines. See ./layers.

BEGIN {
    # The module that each header of include/rumpus/ belongs to.
    owns("base", "errand error maths memory random schema")
    owns("data", "assets")
    owns("import", "import")
    owns("mesh", "image mesh rock_file signs stone")
    owns("physics", "physics")
    owns("match", "game match seat")
    owns("kits", "ai climber climber_brain combat vehicle walk wall")
    owns("kits", "ascent boulder boulderer grip intent orders scripting selection site")
    owns("cli", "server")
    owns("platform", "controls")
    owns("render", "nature pennant puffs relief scene skids smoke")
    owns("model", "model")
    owns("figure", "climber_view person")
    owns("audio", "sound")
    owns("ui", "sketch ui")
    owns("shell", "camera tool view")
    owns("command", "command prop scenery")
    read_modules(root "/CMakeLists.txt")
}

{ check_file($0, substr($0, length(root) + 2)) }

END { exit (faults > 0 || NR == 0) }

function owns(module, headers,    names, i) {
    for (i = split(headers, names, " "); i > 0; i--)
        owner["rumpus/" names[i] ".h"] = module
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
        return "has no module in layers.awk"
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
