/* `rumpus route`: a way up a crag, and its grade. */
#ifndef CRAG_ROUTE_H
#define CRAG_ROUTE_H

#include <rumpus/tool.h>

extern const rp_tool crag_route_tool;

#endif
