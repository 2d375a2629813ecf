#include "client/app/loop.hpp"

#include <fmt/format.h>

#include <ctime>

#include "client/sdl/speaker.hpp"
#include "client/view/screens/screens.hpp"
#include "common/net/loop.hpp"
#include "common/sim/input_error.hpp"
#include "common/text/times.hpp"

namespace mazechase::app {
namespace {

using namespace std::chrono_literals;

std::string save_screenshot(const view::Image& image, const std::filesystem::path& folder) try {
  const std::filesystem::path path = folder / text::local_time(std::time(nullptr), "screenshot-%Y%m%d-%H%M%S.png");
  sdl::save_png(image, path);
  return "Saved " + path.string();
} catch (const InputError& error) {
  return view::as_sentence(error.what());
}

}  // namespace

wire::Duration frame_interval(view::Pace pace, int refresh_rate, bool hidden) {
  if (hidden) return 250ms;
  if (pace == view::Pace::still) return 100ms;
  if (pace == view::Pace::gentle) return 31ms;
  // A little short, so that vsync sets the beat where it works.
  return wire::Duration(950ms) / std::clamp(refresh_rate, 24, 240);
}

std::string play(sdl::Window& window, view::Shell& shell, const std::filesystem::path& screenshots) {
  sdl::Speaker speaker;
  std::string failure;
  wire::Time stirred;
  while (!window.was_closed() && !shell.has_quit()) {
    const wire::Time start = net::now();
    const view::Output output = shell.draw(start);
    const view::Settings& settings = shell.settings();
    const bool silent = settings.muted || window.is_hidden();
    speaker.play(output.cues, output.siren,
                 silent ? 0 : static_cast<float>(settings.volume) / view::Settings::kLoudest);
    sdl::Window::set_typing(output.wants_text);
    window.set_fullscreen(settings.fullscreen);
    if (output.wants_screenshot) shell.toast(save_screenshot(window.capture(output.picture), screenshots), start);
    window.show(output.picture);
    if (std::exchange(failure, output.failure) != output.failure && !failure.empty())
      fmt::print(stderr, "mazechase: {}\n", failure);

    // Each event is handled as it comes, so a press never waits for a picture. What it causes may take a round trip.
    const auto due = [&] {
      const view::Pace pace = net::now() - stirred < 300ms ? view::Pace::full : output.pace;
      return start + frame_interval(pace, window.refresh_rate(), window.is_hidden());
    };
    for (int backlog = 0;
         !window.was_closed() && (net::now() < due() || (sdl::Window::has_events() && ++backlog < 256));) {
      const auto event =
          window.next_event(std::max(std::chrono::ceil<std::chrono::milliseconds>(due() - net::now()), 0ms));
      if (event) shell.handle(*event, stirred = net::now());
    }
  }
  return failure;
}

void photograph(sdl::Window& window, view::Shell& shell, std::optional<sim::Tick> tick,
                const std::filesystem::path& path) {
  for (; !window.was_closed(); window.next_event(8ms)) {
    const view::Output output = shell.draw(net::now());
    if (!output.failure.empty()) throw InputError(output.failure);
    // A screen that stands still will not get any further by itself.
    const bool there =
        !tick || (output.tick_shown && (*output.tick_shown >= *tick || output.pace == view::Pace::still));
    if (there || (tick == sim::Tick{} && output.pace == view::Pace::still))
      return sdl::save_png(window.capture(output.picture), path);
  }
  throw InputError("stopped before the picture was taken");
}

}  // namespace mazechase::app
