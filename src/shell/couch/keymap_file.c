/* GAME_controls.json: {"player1": {"jump": {"keyboard": ["F"], "pad": []}}}, for each action and
 * kind of device that a player has changed. "second_keys" stands beside the players. */
#include "shell/couch/keymap.h"

#include "data/user_files.h"
#include "data/write.h"

enum { FILE_VERSION = 1 };

static const char *const DEVICE_KEYS[] = {"keyboard", "pad", "joystick", NULL};
static const char *const UNKNOWN_INPUT[RP_HARDWARE_COUNT] = {
    "the keyboard has no such input", "a pad has no such input", "a joystick has no such input"};
static const char *const CONTEXT_PREFIXES[RP_CONTEXT_COUNT] = {"", "shortcut_"};

static const char *player_key(int player, rp_arena *arena)
{
    return player == RP_SECOND_KEYS_SEAT ? "second_keys" : rp_format(arena, "player%d", player + 1);
}

static const char *action_key(const rp_keymap *keymap, rp_keymap_entry entry, rp_arena *arena)
{
    return rp_format(arena, "%s%s", CONTEXT_PREFIXES[entry.context],
                     keymap->defaults[entry.context].actions[entry.action].id);
}

typedef struct reader {
    rp_keymap *keymap;
    rp_report *report;
    rp_arena arena;
} reader;

static void warn_of_key(reader *in, const rp_node *node, const rp_name_search *search)
{
    rp_report_warning(in->report, node->key_place, "unknown key %s; %s", rp_quoted(node->key).text,
                      rp_name_advice(search).text);
}

static bool is_map(reader *in, const rp_node *node)
{
    return node->kind == RP_NODE_MAP ||
           rp_report_warning(in->report, node->place, "%s must be a mapping, not %s",
                             rp_quoted(node->key).text, rp_node_describe(node).text);
}

/* NULL if the binding can be used. */
static const char *fault_in(const rp_keymap *keymap, rp_keymap_entry entry, const char *text,
                            rp_binding *binding)
{
    *binding = (rp_binding){.action = entry.action, .hardware = entry.hardware};
    if (entry.player == RP_SECOND_KEYS_SEAT &&
        (entry.hardware != RP_ON_KEYS || entry.context != RP_CONTEXT_GAME))
        return "the second keys have neither shortcuts nor a pad";
    if (!text || !rp_binding_parse(binding, text))
        return UNKNOWN_INPUT[entry.hardware];
    if (rp_binding_is_reserved(binding) && rp_keymap_fixed_slots(entry) == 0)
        return entry.hardware == RP_ON_JOYSTICK ? "button 9 always pauses"
                                                : "Esc and Select always pause";
    if (binding->sources[0] == RP_SOURCE_MOUSE_MOTION && !rp_keymap_takes_mouse(keymap, entry))
        return "the mouse's motion cannot work that action";
    if (rp_binding_is_stick(binding) == rp_keymap_is_stick(keymap, entry))
        return NULL;
    return rp_binding_is_stick(binding) ? "that action needs one button"
                                        : "that action needs a stick, or four inputs like W|A|S|D";
}

/* A list, or one binding alone. If none of them can be used, the defaults stay. */
static void read_slots(reader *in, rp_keymap_entry entry, const rp_node *node)
{
    bool is_list = node->kind == RP_NODE_LIST;
    rp_slots slots = {0};
    for (const rp_node *item = is_list ? node->first : node; item;
         item = is_list ? item->next : NULL) {
        const char *fault = slots.count == RP_COUNT(slots.list)
                                ? "the action has no room for more"
                                : fault_in(in->keymap, entry, item->text, &slots.list[slots.count]);
        if (fault)
            rp_report_warning(in->report, item->place, "%s is skipped: %s",
                              rp_node_describe(item).text, fault);
        else
            slots.count++;
    }
    if (slots.count > 0 || (is_list && node->count == 0))
        rp_keymap_set(in->keymap, entry, &slots);
}

static bool find_action(reader *in, rp_name_search *search, rp_keymap_entry *entry)
{
    for (entry->context = 0; entry->context < RP_CONTEXT_COUNT; entry->context++)
        for (entry->action = 0; entry->action < in->keymap->defaults[entry->context].action_count;
             entry->action++)
            if (rp_name_offer(search, action_key(in->keymap, *entry, &in->arena)))
                return true;
    return false;
}

static void read_action(reader *in, int player, const rp_node *node)
{
    rp_name_search search = {.word = node->key};
    rp_keymap_entry entry = {.player = player};
    if (!find_action(in, &search, &entry)) {
        warn_of_key(in, node, &search);
        return;
    }
    for (const rp_node *device = is_map(in, node) ? node->first : NULL; device;
         device = device->next) {
        search = (rp_name_search){.word = device->key};
        int kind = rp_name_find(&search, DEVICE_KEYS);
        entry.hardware = rp_max_int(kind, 0);
        if (kind < 0)
            warn_of_key(in, device, &search);
        else
            read_slots(in, entry, device);
    }
}

static void read_file(const rp_node *map, void *keymap, rp_report *report)
{
    reader in = {.keymap = keymap, .report = report};
    for (const rp_node *node = map->first; node; node = node->next) {
        rp_name_search search = {.word = node->key};
        int player = 0;
        while (player < RP_KEYMAP_SEATS && !rp_name_offer(&search, player_key(player, &in.arena)))
            player++;
        if (player == RP_KEYMAP_SEATS)
            warn_of_key(&in, node, &search);
        else if (is_map(&in, node))
            for (const rp_node *action = node->first; action; action = action->next)
                read_action(&in, player, action);
    }
    rp_arena_free(&in.arena);
}

/* NULL for the defaults. */
static const rp_node *list_of(const rp_keymap *keymap, rp_keymap_entry entry, rp_arena *arena)
{
    if (rp_keymap_is_default(keymap, entry))
        return NULL;
    rp_slots slots = rp_keymap_get(keymap, entry);
    rp_node *nodes = rp_arena_alloc(arena, slots.count + 1, sizeof *nodes);
    nodes[0] = (rp_node){
        .kind = RP_NODE_LIST, .count = slots.count, .first = slots.count ? &nodes[1] : NULL};
    for (int i = 1; i <= slots.count; i++)
        nodes[i] =
            (rp_node){.kind = RP_NODE_QUOTED,
                      .text = rp_format(arena, "%s", rp_binding_text(&slots.list[i - 1]).text),
                      .next = i < slots.count ? &nodes[i + 1] : NULL};
    return nodes;
}

static const rp_node *map_in(const rp_node *map, const char *key)
{
    const rp_node *found = rp_node_find(map, key);
    return found && found->kind == RP_NODE_MAP ? found : NULL;
}

static const rp_node *unless_empty(const rp_node *map)
{
    return map && map->count > 0 ? map : NULL;
}

static const rp_node *with_action(const rp_node *seat, const rp_keymap *keymap,
                                  rp_keymap_entry entry, rp_arena *arena)
{
    const char *key = action_key(keymap, entry, arena);
    const rp_node *action = map_in(seat, key);
    for (rp_hardware hardware = 0; hardware < RP_HARDWARE_COUNT; hardware++) {
        entry.hardware = hardware;
        action = rp_map_with(action, DEVICE_KEYS[hardware], list_of(keymap, entry, arena), arena);
    }
    return rp_map_with(seat, key, unless_empty(action), arena);
}

static rp_node *write_file(const void *value, const rp_node *earlier, rp_arena *arena)
{
    const rp_keymap *keymap = value;
    rp_node *map = NULL;
    for (int player = 0; player < RP_KEYMAP_SEATS; player++) {
        const char *key = player_key(player, arena);
        const rp_node *seat = map_in(earlier, key);
        for (rp_context context = 0; context < RP_CONTEXT_COUNT; context++)
            for (int action = 0; action < keymap->defaults[context].action_count; action++)
                seat = with_action(seat, keymap,
                                   (rp_keymap_entry){player, context, action, RP_ON_KEYS}, arena);
        map = rp_map_with(map ? map : earlier, key, unless_empty(seat), arena);
    }
    return map;
}

static rp_user_file file_of(const char *game_id, rp_arena *arena)
{
    return (rp_user_file){.name = rp_format(arena, "%s_controls", game_id),
                          .version = FILE_VERSION,
                          .read = read_file,
                          .write = write_file};
}

bool rp_keymap_load(rp_keymap *keymap, const char *game_id, rp_error *error)
{
    rp_arena arena = {0};
    rp_user_file file = file_of(game_id, &arena);
    bool loaded = rp_user_file_load(&file, keymap, error);
    rp_arena_free(&arena);
    return loaded;
}

bool rp_keymap_save(const rp_keymap *keymap, const char *game_id, rp_error *error)
{
    rp_arena arena = {0};
    rp_user_file file = file_of(game_id, &arena);
    bool saved = rp_user_file_save(&file, keymap, error);
    rp_arena_free(&arena);
    return saved;
}
