/* Flags such as --car, which name what each seat chooses. */
#include "cli/flags.h"

#include <string.h>

static const char *words_for(const rp_options *options, const rp_pick *pick)
{
    for (int i = 0; i < RP_MAX_PICKS && options->picks[i].pick; i++)
        if (strcmp(options->picks[i].pick, pick->id) == 0)
            return options->picks[i].words;
    return NULL;
}

bool rp_pick_flag_set(const rp_pick *pick, const char *text, rp_options *options, rp_error *remark)
{
    for (rp_pick_list *list = options->picks; list < options->picks + RP_MAX_PICKS; list++) {
        if (list->pick && strcmp(list->pick, pick->id) != 0)
            continue;
        list->pick = pick->id;
        return rp_text_copy(list->words, sizeof list->words, text) ||
               rp_fail(remark, "is too long");
    }
    return rp_fail(remark, "is of another game than the flags before it");
}

const rp_game *rp_game_of_pick_flags(const rp_invocation *invocation)
{
    const rp_options *options = &invocation->options;
    int given = 0;
    while (given < RP_MAX_PICKS && options->picks[given].pick)
        given++;
    for (const rp_game *const *game = invocation->program->games; *game; game++) {
        int known = 0;
        for (int i = 0; i < rp_game_pick_count(*game); i++)
            known += words_for(options, &(*game)->picks[i]) != NULL;
        if (known == given)
            return *game;
    }
    return invocation->program->games[0];
}

static rp_exit apply(rp_setup *setup, const rp_game *game, int index, const char *words,
                     const rp_invocation *invocation)
{
    const rp_pick *pick = &game->picks[index];
    bool knows_choices = setup->rules || !game->rules;
    int count = 0;
    for (bool has_more = true; has_more; count++) {
        int size = (int)strcspn(words, ",");
        rp_phrase word;
        snprintf(word.text, sizeof word.text, "%.*s", size, words);
        rp_name_search search = {.word = word.text};
        int found = knows_choices && size > 0 ? rp_pick_find(pick, setup->rules, &search) : -1;
        if (knows_choices && size > 0 && found < 0)
            return rp_usage_error(invocation, "unknown %s %s; %s", pick->id,
                                  rp_quoted(word.text).text, rp_name_advice(&search).text);
        has_more = words[size] == ',';
        words += size + has_more;
        for (int seat = count;
             seat < setup->seat_count && setup->seats[seat].kind == setup->seats[count].kind;
             seat++)
            rp_seat_set_pick(&setup->seats[seat], index,
                             found < 0 ? word.text : pick->choice(setup->rules, found).id);
    }
    if (count > setup->seat_count)
        rp_log("%s: warning: %s names %d, but there are %d seats", invocation->program_name,
               rp_flag_name(pick->id).text, count, setup->seat_count);
    return RP_EXIT_DONE;
}

rp_exit rp_apply_pick_flags(rp_setup *setup, const rp_game *game, const rp_invocation *invocation)
{
    rp_exit status = RP_EXIT_DONE;
    for (int i = 0; status == RP_EXIT_DONE && i < rp_game_pick_count(game); i++) {
        const char *words = words_for(&invocation->options, &game->picks[i]);
        if (words)
            status = apply(setup, game, i, words, invocation);
    }
    return status;
}
