#include "net/wire/resolver.h"

#include <netdb.h>
#include <netinet/in.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

/* The thread and the resolver both hold it, and the last to let go frees it. */
typedef struct rp_name_query {
    atomic_int holders;
    rp_net_place place;
    int status; /* getaddrinfo's */
} rp_name_query;

static void let_go(rp_name_query *query)
{
    if (atomic_fetch_sub(&query->holders, 1) == 1)
        free(query);
}

static void *look_up(void *argument)
{
    rp_name_query *query = argument;
    struct addrinfo wanted = {.ai_family = AF_INET, .ai_socktype = SOCK_DGRAM}, *found;
    query->status = getaddrinfo(query->place.name, NULL, &wanted, &found);
    if (query->status == 0) {
        const struct sockaddr_in *first = (const struct sockaddr_in *)found->ai_addr;
        query->place.endpoint.address = ntohl(first->sin_addr.s_addr);
        freeaddrinfo(found);
    }
    let_go(query);
    return NULL;
}

static rp_name_query *start_query(const rp_net_place *place)
{
    rp_name_query *query = rp_alloc(1, sizeof *query);
    query->place = *place;
    atomic_init(&query->holders, 2);
    pthread_t thread;
    if (pthread_create(&thread, NULL, look_up, query) == 0) {
        pthread_detach(thread);
    } else {
        query->status = EAI_AGAIN;
        atomic_store(&query->holders, 1);
    }
    return query;
}

rp_resolving rp_resolve(rp_resolver *resolver, rp_error *error)
{
    if (resolver->place.endpoint.address)
        return RP_SUCCEEDED;
    if (!resolver->query)
        resolver->query = start_query(&resolver->place);
    if (atomic_load(&resolver->query->holders) > 1)
        return RP_UNDER_WAY;

    rp_net_place found = resolver->query->place;
    int status = resolver->query->status;
    rp_resolver_abandon(resolver);
    if (!rp_is_one_machine(found.endpoint.address)) {
        rp_fail(error, "No address was found for %s: %s.", rp_quoted(found.name).text,
                gai_strerror(status ? status : EAI_NONAME));
        return RP_FAILED;
    }
    resolver->place = found;
    return RP_SUCCEEDED;
}

void rp_resolver_abandon(rp_resolver *resolver)
{
    if (resolver->query)
        let_go(resolver->query);
    resolver->query = NULL;
}
