#include "client/desktop/loop.hpp"

#include <fmt/format.h>

#include "client/sdl/files.hpp"
#include "client/sdl/speaker.hpp"
#include "common/base/input_error.hpp"
#include "common/os/clock.hpp"
#include "common/os/files.hpp"

namespace mazechase::desktop {
namespace {

using namespace std::chrono_literals;

void save_screenshot(const view::Image& image, const std::filesystem::path& folder, view::Shell& shell) try {
  const std::filesystem::path path =
      os::unused_path(folder / os::local_time(os::seconds_since_1970(), "screenshot-%Y%m%d-%H%M%S.png"));
  sdl::save_png(image, path);
  shell.toast(msg("Saved {file}.", path.string()), os::now());
} catch (const InputError& error) {
  shell.complain(error.message(), os::now());
}

// Each event is handled as it comes, so a press never waits for a picture.
void handle_events_until_next_frame(sdl::Window& window, view::Shell& shell, wire::Time last_frame) {
  constexpr int kMostOverdue = 256;  // a slow painter must not starve the keys, nor a flood of events the painter
  for (int overdue = 0; !window.was_closed();) {
    const wire::Time now = os::now();
    const wire::Duration left =
        last_frame + frame_interval(shell.rest(now), window.refresh_rate(), window.is_hidden()) - now;
    if (left <= 0ms && (!sdl::Window::has_events() || ++overdue > kMostOverdue)) return;
    const auto event = window.next_event(std::max(std::chrono::ceil<std::chrono::milliseconds>(left), 0ms));
    if (event) shell.handle(*event, os::now());
  }
}

}  // namespace

wire::Duration frame_interval(std::optional<wire::Duration> rest, int refresh_rate, bool hidden) {
  if (hidden) return 250ms;
  // A little short, so that vsync sets the beat where it works.
  return rest.value_or(wire::Duration(950ms) / std::clamp(refresh_rate, 24, 240));
}

std::string play(sdl::Window& window, view::Shell& shell, const std::filesystem::path& screenshots) {
  sdl::Speaker speaker;
  std::string failure;
  while (!window.was_closed() && !shell.has_quit()) {
    const wire::Time start = os::now();
    view::Output output = shell.frame(start);
    const lang::Reader reader(shell.language());  // for the fonts
    if (window.is_hidden()) output.sounds = {};
    speaker.play(output.sounds, start);
    window.set_typing(output.entry ? std::optional(output.entry->box.scaled(output.picture.scale)) : std::nullopt);
    window.set_fullscreen(shell.settings().fullscreen);
    if (output.wants_screenshot) save_screenshot(window.capture(output.picture), screenshots, shell);
    window.show(output.picture);
    if (output.failure != failure && !output.failure.empty()) fmt::print(stderr, "mazechase: {}\n", output.failure);
    failure = output.failure;
    handle_events_until_next_frame(window, shell, start);
  }
  return failure;
}

void photograph(sdl::Window& window, view::Shell& shell, std::optional<sim::Tick> tick,
                const std::filesystem::path& path) {
  for (; !window.was_closed(); window.next_event(8ms)) {
    const view::Output output = shell.frame(os::now());
    const lang::Reader reader(shell.language());
    if (!output.failure.empty()) throw InputError(output.failure);
    // A screen that stands still will not get any further by itself.
    const bool stands_still = output.pace <= view::Pace::ambient;
    const bool there = !tick || (output.tick_shown && (*output.tick_shown >= *tick || stands_still));
    if (there || (tick == sim::Tick{} && stands_still)) return sdl::save_png(window.capture(output.picture), path);
  }
  throw InputError("stopped before the picture was taken");
}

}  // namespace mazechase::desktop
