/* Linked into sanitized programs only. Once Mesa's driver is unloaded, what its globals held looks
 * leaked, from a module without a name. Keeping it loaded hides nothing, as a suppression might. */
#include <dlfcn.h>

int dlclose(void *handle)
{
    (void)handle;
    return 0;
}
