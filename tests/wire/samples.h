/* Well-formed datagrams, for tests to send and to spoil. */
#ifndef TEST_WIRE_SAMPLES_H
#define TEST_WIRE_SAMPLES_H

#include "net/wire/note.h"

/* With every field set, whether or not its kind carries it. */
static inline rp_note sample_note(rp_note_kind kind)
{
    return (rp_note){.kind = kind,
                     .token = 0x0102030405060708,
                     .cookie = 0x1112131415161718,
                     .ticket = 0x2122232425262728,
                     .host_id = 0x3132333435363738,
                     .secret = "fifteen letters",
                     .code = 123456789,
                     .other = {RP_LOOPBACK, 27960},
                     .slot_port = 27980,
                     .refusal = RP_REFUSAL_FULL,
                     .advert = {"Zoë's couch", "climb", 3, 16, true, false}};
}

/* One unreliable message to ENet's first peer, in a datagram of that size: 10 or more. */
static inline rp_bytes sample_enet_datagram(uint8_t *bytes, size_t size)
{
    const uint8_t headers[] = {0, 0, 0x49, 1, 0, 0, 0, 1, (size - 10) >> 8, (size - 10) & 255};
    for (size_t i = 0; i < size; i++)
        bytes[i] = i < sizeof headers ? headers[i] : 0xa5;
    return rp_bytes_of(bytes, size);
}

#endif
