#include "platform/window.h"

#include "rumpus/memory.h"
#include <epoxy/gl.h>

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

#define NO_OPENGL "OpenGL 3.3 is not available; install or update the graphics driver, such as Mesa"

enum { LEAST_WIDTH = 320, LEAST_HEIGHT = 180, DEPTH_BITS = 24 };

struct rp_window {
    SDL_Window *handle;
    SDL_GLContext context;
};

/* Without a display, SDL falls back on one of these drivers and says nothing. */
static bool video_is_unseen(void)
{
    const char *driver = SDL_GetCurrentVideoDriver();
    return strcmp(driver, "offscreen") == 0 || strcmp(driver, "dummy") == 0 ||
           strcmp(driver, "evdev") == 0;
}

static bool start_video(bool offscreen)
{
    if (SDL_WasInit(SDL_INIT_VIDEO)) {
        if (video_is_unseen() == offscreen)
            return true;
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
    }
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    if (offscreen)
        SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
    bool started = SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
    SDL_ResetHint(SDL_HINT_VIDEODRIVER);
    return started;
}

static bool is_set(const char *variable)
{
    const char *value = getenv(variable);
    return value && *value;
}

bool rp_display_available(void)
{
    /* Asking SDL when nothing names a display makes Wayland's library complain on the terminal. */
    if (!is_set("DISPLAY") && !is_set("WAYLAND_DISPLAY") && !is_set("SDL_VIDEODRIVER"))
        return false;
    /* The connection stays open for the window: an X server resets when its last client leaves, and
     * refuses the next one meanwhile. */
    return start_video(false) && !video_is_unseen();
}

/* With no OpenGL driver at all, Xlib ends the program from inside SDL, in words of its own. */
static bool is_opening;

static void explain_exit(void)
{
    if (is_opening)
        rp_log(NO_OPENGL);
}

static bool open_window(rp_window *window, const rp_window_desc *desc, rp_error *error)
{
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_RED_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_GREEN_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_BLUE_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, DEPTH_BITS);
    Uint32 flags = desc->offscreen ? 0 : SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
    window->handle = SDL_CreateWindow(desc->title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                      desc->width, desc->height, SDL_WINDOW_OPENGL | flags);
    if (!window->handle)
        return rp_fail(error, "cannot open a %dx%d window with OpenGL 3.3: %s", desc->width,
                       desc->height, SDL_GetError());
    window->context = SDL_GL_CreateContext(window->handle);
    if (!window->context)
        return rp_fail(error, NO_OPENGL " (%s)", SDL_GetError());
    SDL_SetWindowMinimumSize(window->handle, SDL_min(desc->width, LEAST_WIDTH),
                             SDL_min(desc->height, LEAST_HEIGHT));
    return true;
}

rp_window *rp_window_create(const rp_window_desc *desc, rp_error *error)
{
    if (!desc->offscreen && !rp_display_available()) {
        rp_fail(error, "there is no display to open a window on");
        return NULL;
    }
    if (!start_video(desc->offscreen)) {
        rp_fail(error, "cannot start SDL's video: %s", SDL_GetError());
        return NULL;
    }
    rp_window *window = rp_alloc(1, sizeof *window);
    static bool explains_exit;
    explains_exit = explains_exit || atexit(explain_exit) == 0;
    is_opening = true;
    bool is_open = open_window(window, desc, error);
    is_opening = false;
    if (!is_open) {
        rp_window_destroy(window);
        return NULL;
    }
    return window;
}

void rp_window_destroy(rp_window *window)
{
    if (!window)
        return;
    if (window->context)
        SDL_GL_DeleteContext(window->context);
    if (window->handle)
        SDL_DestroyWindow(window->handle);
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    free(window);
}

void rp_window_size(const rp_window *window, int *width, int *height)
{
    SDL_GL_GetDrawableSize(window->handle, width, height);
}

bool rp_window_is_minimised(const rp_window *window)
{
    return SDL_GetWindowFlags(window->handle) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN);
}

bool rp_window_draws_in_software(const rp_window *window)
{
    static const char *const software[] = {"llvmpipe", "softpipe", "SwiftShader", "Software"};
    SDL_GL_MakeCurrent(window->handle, window->context);
    const char *renderer = (const char *)glGetString(GL_RENDERER);
    for (int i = 0; renderer && i < RP_COUNT(software); i++)
        if (strstr(renderer, software[i]))
            return true;
    return false;
}

void rp_window_set_fullscreen(rp_window *window, bool fullscreen)
{
    if (!video_is_unseen())
        SDL_SetWindowFullscreen(window->handle, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void rp_window_set_vsync(rp_window *window, bool waits)
{
    SDL_GL_MakeCurrent(window->handle, window->context);
    SDL_GL_SetSwapInterval(waits);
}

void rp_window_swap(rp_window *window)
{
    SDL_GL_SwapWindow(window->handle);
}
