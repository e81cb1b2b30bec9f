#include "net/mailbox.h"

#include "rumpus/memory.h"
#include <stdlib.h>
#include <string.h>

typedef struct rp_held_arrival {
    struct rp_held_arrival *earlier, *later;
    double due;
    rp_arrival arrival;
    char contents[]; /* the message, or the reason */
} letter;

static bool keeps_order(const rp_arrival *arrival)
{
    return arrival->kind != RP_LINK_MESSAGE || arrival->channel == RP_RELIABLE;
}

static letter *copy_of(const rp_arrival *arrival, double due)
{
    const char *reason = arrival->kind == RP_LINK_CLOSED && arrival->reason ? arrival->reason : "";
    rp_bytes bytes =
        arrival->kind == RP_LINK_MESSAGE ? arrival->message : rp_bytes_of(reason, strlen(reason));
    size_t size = rp_bytes_size(bytes);
    letter *copy = rp_alloc(1, sizeof *copy + size + 1);
    if (size > 0)
        memcpy(copy->contents, bytes.at, size);
    copy->due = due;
    copy->arrival = *arrival;
    copy->arrival.message = rp_bytes_of(copy->contents, size);
    copy->arrival.reason = copy->contents;
    return copy;
}

void rp_mailbox_put(rp_mailbox *box, const rp_arrival *arrival, double due)
{
    letter *added = copy_of(arrival, due), *before = box->last;
    for (; before && before->due > due; before = before->earlier) {
        if (before->arrival.link == arrival->link && keeps_order(&before->arrival) &&
            keeps_order(arrival)) {
            added->due = before->due;
            break;
        }
    }
    added->earlier = before;
    added->later = before ? before->later : box->first;
    *(added->earlier ? &added->earlier->later : &box->first) = added;
    *(added->later ? &added->later->earlier : &box->last) = added;
    box->count++;
}

static letter *unlinked(rp_mailbox *box, letter *old)
{
    *(old->earlier ? &old->earlier->later : &box->first) = old->later;
    *(old->later ? &old->later->earlier : &box->last) = old->earlier;
    box->count--;
    return old;
}

bool rp_mailbox_take(rp_mailbox *box, double now, rp_arrival *arrival)
{
    if (!box->first || box->first->due > now)
        return false;
    free(box->taken);
    box->taken = unlinked(box, box->first);
    *arrival = box->taken->arrival;
    return true;
}

bool rp_mailbox_holds_closing(const rp_mailbox *box, int link)
{
    for (const letter *each = box->first; each; each = each->later)
        if (each->arrival.link == link && each->arrival.kind == RP_LINK_CLOSED)
            return true;
    return false;
}

void rp_mailbox_drop_link(rp_mailbox *box, int link)
{
    for (letter *each = box->first, *next; each; each = next) {
        next = each->later;
        if (each->arrival.link == link)
            free(unlinked(box, each));
    }
}

void rp_mailbox_free(rp_mailbox *box)
{
    for (letter *each = box->first, *next; each; each = next) {
        next = each->later;
        free(each);
    }
    free(box->taken);
    *box = (rp_mailbox){0};
}
