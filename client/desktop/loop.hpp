#pragma once

#include "client/sdl/window.hpp"
#include "client/shell/shell.hpp"

namespace mazechase::desktop {

// How long until the next picture. `rest` is what the shell asks for.
wire::Duration frame_interval(std::optional<wire::Duration> rest, int refresh_rate, bool hidden);

// Until the player quits. Returns the failure that was on show then, if any.
std::string play(sdl::Window& window, view::Shell& shell, const std::filesystem::path& screenshots);

// Runs the screens until the board shows that tick, and saves the picture. Throws InputError if they show a failure.
void photograph(sdl::Window& window, view::Shell& shell, std::optional<sim::Tick> tick,
                const std::filesystem::path& path);

}  // namespace mazechase::desktop
