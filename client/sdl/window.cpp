#include "client/sdl/window.hpp"

#include "client/art/shapes.hpp"
#include "client/sdl/darkroom.hpp"
#include "client/ui/theme.hpp"
#include "common/base/input_error.hpp"
#include "common/os/preferences.hpp"
#include "common/os/process.hpp"
#include "common/text/text.hpp"

namespace mazechase::sdl {
namespace {

constexpr int kShortestSide = 360;

SDL_Window* open_window(Window::Kind kind, int width, int height) {
  if (SDL_Rect room; kind == Window::Kind::real && SDL_GetDisplayUsableBounds(0, &room) == 0) {
    width = std::min(width, room.w);
    height = std::min(height, room.h);
  }
  SDL_Window* const window = checked(SDL_CreateWindow("mazechase", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                                      width, height, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI),
                                     "cannot open a window");
  SDL_SetWindowMinimumSize(window, std::min(width, kShortestSide), std::min(height, kShortestSide));
  constexpr int kIconSide = 96;
  view::Image icon = view::paint_figure({view::shapes::runner}, kIconSide);
  for (view::Colour& pixel : icon.pixels) pixel = {view::kGold.r, view::kGold.g, view::kGold.b, pixel.a};
  SDL_SetWindowIcon(window, Surface(SDL_CreateRGBSurfaceWithFormatFrom(icon.pixels.data(), kIconSide, kIconSide, 32,
                                                                       4 * kIconSide, SDL_PIXELFORMAT_RGBA32))
                                .get());
  return window;
}

}  // namespace

std::vector<std::string> preferred_languages() {
  // SDL would put LANG before these, although they overrule it.
  std::map<std::string, std::string> variables = os::environment();
  std::vector<std::string> codes =
      text::split(variables["LANGUAGE"] + ':' + variables["LC_ALL"] + ':' + variables["LC_MESSAGES"], ":");
  SDL_Locale* const locales = SDL_GetPreferredLocales();
  for (const SDL_Locale* locale = locales; locale != nullptr && locale->language != nullptr; ++locale)
    codes.push_back(locale->language + (locale->country != nullptr ? '_' + std::string(locale->country) : ""));
  SDL_free(locales);
  return codes;
}

Window::Library::Library(Kind kind) {
  if (kind == Kind::unseen) SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
  SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "linear");
  SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
  SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
  SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");         // fingers come as themselves
  SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");  // or a long composition comes in pieces
  SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");                // or Windows hides the candidates
  SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");        // sizes in points, drawn with every pixel, as elsewhere
  SDL_SetHint(SDL_HINT_QUIT_ON_LAST_WINDOW_CLOSE, "0");  // the player may be asked first; a signal still quits at once
  SDL_SetMainReady();
  const bool started = SDL_Init(SDL_INIT_VIDEO) == 0;
  // With no display SDL falls back on a driver that shows nothing.
  const std::string_view driver = started ? SDL_GetCurrentVideoDriver() : "";
  if (!started || ((driver == "offscreen" || driver == "dummy") && SDL_GetHint(SDL_HINT_VIDEODRIVER) == nullptr)) {
    SDL_Quit();
    throw SettingError(SettingError::Setting::display, "there is no display to open a window on");
  }
  SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);  // the keys work without it
}

Window::Library::~Library() { SDL_Quit(); }

Window::Window(Kind kind, int width, int height)
    : library_(kind),
      window_(open_window(kind, width, height)),
      renderer_(checked(
          SDL_CreateRenderer(window_.get(), -1, kind == Kind::real ? SDL_RENDERER_PRESENTVSYNC : SDL_RENDERER_SOFTWARE),
          "cannot draw in the window")),
      wants_less_motion_(kind == Kind::real && os::wants_less_motion()) {}

std::optional<view::Event> Window::next_event(std::chrono::milliseconds wait) {
  SDL_Event event;
  if (SDL_WaitEventTimeout(&event, static_cast<int>(wait.count())) == 0) return std::nullopt;
  closed_ = closed_ || event.type == SDL_QUIT;
  if (event.type == SDL_RENDER_DEVICE_RESET) painter_.forget();
  if (event.type == SDL_WINDOWEVENT || event.type == SDL_RENDER_DEVICE_RESET) shown_ = {};
  if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED) focused_ = true;
  if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) focused_ = false;
  // So that a question before quitting can be seen.
  if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_CLOSE && is_hidden())
    SDL_RestoreWindow(window_.get());
  return input_.translate(event, pixels(), density());
}

float Window::density() const {
  int units = 1;
  SDL_GetWindowSize(window_.get(), &units, nullptr);
  return pixels().x / static_cast<float>(std::max(units, 1));
}

void Window::show(const view::DrawList& picture) {
  if (picture == shown_ || is_hidden()) return;
  shown_ = picture;
  painter_.paint(picture);
  SDL_RenderPresent(renderer_.get());
  ++frames_painted_;
}

std::unique_ptr<view::Darkroom> Window::open_darkroom(int width, int height) {
  return std::make_unique<Darkroom>(width, height, fonts_);
}

void Window::set_fullscreen(bool fullscreen) {
  if (fullscreen == fullscreen_) return;
  fullscreen_ = fullscreen;
  SDL_SetWindowFullscreen(window_.get(), fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

// Left on, an input method would take the steering keys for the start of a word.
void Window::set_typing(std::optional<view::Box> field) const {
  const bool is_typing = SDL_IsTextInputActive() == SDL_TRUE;
  if (!field) return is_typing ? SDL_StopTextInput() : void();
  const auto in_units = [&](float pixels) { return static_cast<int>(pixels / density()); };
  const SDL_Rect place{in_units(field->x), in_units(field->y), in_units(field->w), in_units(field->h)};
  if (!is_typing) SDL_StartTextInput();
  SDL_SetTextInputRect(&place);
}

bool Window::is_hidden() const {
  return (SDL_GetWindowFlags(window_.get()) & (SDL_WINDOW_HIDDEN | SDL_WINDOW_MINIMIZED)) != 0;
}

int Window::refresh_rate() const {
  SDL_DisplayMode mode{};
  SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window_.get()), &mode);
  return mode.refresh_rate > 0 ? mode.refresh_rate : 60;
}

view::Vec Window::pixels() const {
  int width = 0;
  int height = 0;
  SDL_GetRendererOutputSize(renderer_.get(), &width, &height);
  return {static_cast<float>(width), static_cast<float>(height)};
}

std::string Window::label_of(const view::Key& key) const {
  const std::string label = SDL_GetKeyName(SDL_GetKeyFromScancode(SDL_GetScancodeFromName(key.c_str())));
  return label.empty() ? key : label;
}

}  // namespace mazechase::sdl
