#include "net/wire/outline.h"

#include "net/wire/udp.h"
#include <enet/enet.h>

/* Bytes. ENet 1.3.17 believes any count of fragments, and allocates for it. */
enum { SMALLEST_MEAN_FRAGMENT = 256 };

/* The bytes that follow a command, or -1 if it is not one of ours. */
static int payload_size(const ENetProtocol *command)
{
    const ENetProtocolSendFragment *fragment = &command->sendFragment;
    switch (command->header.command & ENET_PROTOCOL_COMMAND_MASK) {
    case ENET_PROTOCOL_COMMAND_ACKNOWLEDGE:
    case ENET_PROTOCOL_COMMAND_CONNECT:
    case ENET_PROTOCOL_COMMAND_VERIFY_CONNECT:
    case ENET_PROTOCOL_COMMAND_DISCONNECT:
    case ENET_PROTOCOL_COMMAND_PING:
    case ENET_PROTOCOL_COMMAND_BANDWIDTH_LIMIT: return 0;
    case ENET_PROTOCOL_COMMAND_SEND_RELIABLE: return ntohs(command->sendReliable.dataLength);
    case ENET_PROTOCOL_COMMAND_SEND_UNSEQUENCED: return ntohs(command->sendUnsequenced.dataLength);
    case ENET_PROTOCOL_COMMAND_SEND_FRAGMENT:
    case ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE_FRAGMENT:
        if (ntohl(fragment->fragmentCount) > ntohl(fragment->totalLength) / SMALLEST_MEAN_FRAGMENT)
            return -1;
        return ntohs(fragment->dataLength);
    default: return -1;
    }
}

static bool skip_command(rp_bytes *in)
{
    ENetProtocol command = {0};
    size_t size = enet_protocol_command_size(in->at[0] & ENET_PROTOCOL_COMMAND_MASK);
    if (!rp_bytes_take(in, &command, size))
        return false;
    int payload = payload_size(&command);
    if (payload < 0 || payload > in->end - in->at)
        return false;
    in->at += payload;
    return true;
}

bool rp_outline_of(rp_bytes datagram, rp_datagram_outline *outline)
{
    uint16_t first, sent_time;
    if (rp_bytes_size(datagram) > RP_MAX_DATAGRAM ||
        !rp_bytes_take(&datagram, &first, sizeof first))
        return false;
    first = ntohs(first);
    if (first & ENET_PROTOCOL_HEADER_FLAG_COMPRESSED ||
        (first & ENET_PROTOCOL_HEADER_FLAG_SENT_TIME &&
         !rp_bytes_take(&datagram, &sent_time, sizeof sent_time)))
        return false;

    int peer = first & ENET_PROTOCOL_MAXIMUM_PEER_ID;
    *outline =
        (rp_datagram_outline){.is_call = peer == ENET_PROTOCOL_MAXIMUM_PEER_ID, .peer = peer};
    for (; datagram.at < datagram.end; outline->command_count++) {
        int kind = datagram.at[0] & ENET_PROTOCOL_COMMAND_MASK;
        if (kind >= ENET_PROTOCOL_COMMAND_COUNT || !skip_command(&datagram))
            return false;
        if (outline->is_call != (kind == ENET_PROTOCOL_COMMAND_CONNECT))
            return false;
    }
    return outline->command_count > 0;
}
