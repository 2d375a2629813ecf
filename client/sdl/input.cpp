#include "client/sdl/input.hpp"

namespace mazechase::sdl {
namespace {

using sim::Direction;
using view::Event;
using view::PadButton;

Event from_key(const SDL_KeyboardEvent& key) {
  const SDL_Keysym& sym = key.keysym;
  const bool pastes = (sym.sym == SDLK_v && (sym.mod & (KMOD_CTRL | KMOD_GUI)) != 0) ||
                      (sym.sym == SDLK_INSERT && (sym.mod & KMOD_SHIFT) != 0);
  if (pastes) return {.kind = Event::Kind::text, .text = clipboard_text()};
  return {Event::Kind::key, SDL_GetScancodeName(sym.scancode), key.repeat != 0};
}

Event from_button(int button) {
  const auto pressed = [](PadButton which) { return Event{.kind = Event::Kind::pad, .button = which}; };
  const auto pushed = [](Direction way) { return Event{.kind = Event::Kind::pad, .direction = way}; };
  switch (button) {
    case SDL_CONTROLLER_BUTTON_DPAD_UP: return pushed(Direction::up);
    case SDL_CONTROLLER_BUTTON_DPAD_LEFT: return pushed(Direction::left);
    case SDL_CONTROLLER_BUTTON_DPAD_DOWN: return pushed(Direction::down);
    case SDL_CONTROLLER_BUTTON_DPAD_RIGHT: return pushed(Direction::right);
    case SDL_CONTROLLER_BUTTON_A: return pressed(PadButton::a);
    case SDL_CONTROLLER_BUTTON_B: return pressed(PadButton::b);
    case SDL_CONTROLLER_BUTTON_X: return pressed(PadButton::x);
    case SDL_CONTROLLER_BUTTON_Y: return pressed(PadButton::y);
    case SDL_CONTROLLER_BUTTON_START: return pressed(PadButton::start);
    case SDL_CONTROLLER_BUTTON_BACK: return pressed(PadButton::select);
    case SDL_CONTROLLER_BUTTON_LEFTSHOULDER: return pressed(PadButton::left_shoulder);
    case SDL_CONTROLLER_BUTTON_RIGHTSHOULDER: return pressed(PadButton::right_shoulder);
    default: return pressed(PadButton::none);
  }
}

// The way that it already leans has a head start, so that a stick near a diagonal or the centre does not chatter.
Direction lean_of(view::Vec stick, Direction before) {
  Direction best = Direction::none;
  float furthest = 0.5F;
  for (const Direction way : sim::kDirections) {
    const sim::Cell step = sim::offset(way);
    const float push =
        stick.dot({static_cast<float>(step.x), static_cast<float>(step.y)}) + (way == before ? 0.15F : 0);
    if (push > furthest) best = way;
    furthest = std::max(furthest, push);
  }
  return best;
}

}  // namespace

std::string clipboard_text() {
  const Handle<char, SDL_free> text(SDL_GetClipboardText());
  return text ? text.get() : "";
}

std::optional<Event> Input::from_pad(const SDL_Event& event, SDL_JoystickID id) {
  const auto pad = std::ranges::find(pads_, id, &Pad::id);
  if (pad == pads_.end()) return std::nullopt;
  Event result{Event::Kind::pad};
  if (event.type == SDL_CONTROLLERBUTTONDOWN) {
    result = from_button(event.cbutton.button);
  } else {
    if (event.caxis.axis > SDL_CONTROLLER_AXIS_LEFTY) return std::nullopt;
    (event.caxis.axis == SDL_CONTROLLER_AXIS_LEFTX ? pad->stick.x : pad->stick.y) =
        static_cast<float>(event.caxis.value) / SDL_JOYSTICK_AXIS_MAX;
    result.direction = lean_of(pad->stick, pad->leaning);
    if (std::exchange(pad->leaning, result.direction) == result.direction) return std::nullopt;
  }
  result.pad = static_cast<int>(pad - pads_.begin());
  return result;
}

std::optional<Event> Input::translate(const SDL_Event& event, float density) {
  const auto pointer = [&](Event::Kind kind, int x, int y, bool repeat = false) {
    return Event{
        .kind = kind, .repeat = repeat, .at = view::Vec{static_cast<float>(x), static_cast<float>(y)} * density};
  };
  switch (event.type) {
    case SDL_KEYDOWN:
      // With Alt it is meant for the desktop, as in Alt-Tab.
      if ((event.key.keysym.mod & KMOD_LALT) != 0 || *SDL_GetScancodeName(event.key.keysym.scancode) == '\0') break;
      return from_key(event.key);
    case SDL_TEXTINPUT: return Event{.kind = Event::Kind::text, .text = event.text.text};
    case SDL_MOUSEMOTION:
      return pointer((event.motion.state & SDL_BUTTON_LMASK) != 0 ? Event::Kind::drag : Event::Kind::point,
                     event.motion.x, event.motion.y);
    case SDL_MOUSEBUTTONDOWN:
      if (event.button.button != SDL_BUTTON_LEFT) break;
      return pointer(Event::Kind::click, event.button.x, event.button.y, event.button.clicks > 1);
    case SDL_MOUSEWHEEL:
      if (event.wheel.y == 0) break;
      return Event{.kind = Event::Kind::wheel, .direction = event.wheel.y > 0 ? Direction::up : Direction::down};
    case SDL_DROPFILE:
      return Event{.kind = Event::Kind::file_dropped, .text = Handle<char, SDL_free>(event.drop.file).get()};
    case SDL_WINDOWEVENT:
      if (event.window.event != SDL_WINDOWEVENT_FOCUS_LOST) break;
      return Event{Event::Kind::focus_lost};
    case SDL_CONTROLLERDEVICEADDED: {
      Pad pad{decltype(Pad::controller)(SDL_GameControllerOpen(event.cdevice.which)),
              SDL_JoystickGetDeviceInstanceID(event.cdevice.which)};
      if (pad.controller && std::ranges::find(pads_, pad.id, &Pad::id) == pads_.end()) pads_.push_back(std::move(pad));
      break;
    }
    case SDL_CONTROLLERDEVICEREMOVED:
      std::erase_if(pads_, [&](const Pad& pad) { return pad.id == event.cdevice.which; });
      break;
    case SDL_CONTROLLERBUTTONDOWN: return from_pad(event, event.cbutton.which);
    case SDL_CONTROLLERAXISMOTION: return from_pad(event, event.caxis.which);
    default: break;
  }
  return std::nullopt;
}

}  // namespace mazechase::sdl
