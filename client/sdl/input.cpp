#include "client/sdl/input.hpp"

#include "common/base/ranges.hpp"

namespace mazechase::sdl {
namespace {

using view::Event;
using view::PadButton;
using view::Way;

Event from_key(const SDL_KeyboardEvent& key) {
  const SDL_Keysym& sym = key.keysym;
  const bool pastes = (sym.sym == SDLK_v && (sym.mod & (KMOD_CTRL | KMOD_GUI)) != 0) ||
                      (sym.sym == SDLK_INSERT && (sym.mod & KMOD_SHIFT) != 0);
  if (pastes) return {.kind = Event::Kind::text, .text = clipboard_text()};
  return {Event::Kind::key, SDL_GetScancodeName(sym.scancode), key.repeat != 0};
}

Event from_button(int button) {
  const auto pressed = [](PadButton which) { return Event{.kind = Event::Kind::pad, .button = which}; };
  const auto pushed = [](Way way) { return Event{.kind = Event::Kind::pad, .way = way}; };
  switch (button) {
    case SDL_CONTROLLER_BUTTON_DPAD_UP: return pushed(Way::up);
    case SDL_CONTROLLER_BUTTON_DPAD_LEFT: return pushed(Way::left);
    case SDL_CONTROLLER_BUTTON_DPAD_DOWN: return pushed(Way::down);
    case SDL_CONTROLLER_BUTTON_DPAD_RIGHT: return pushed(Way::right);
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

Event from_mouse(Event::Kind kind, int x, int y, float density) {
  return {.kind = kind, .at = view::Vec{static_cast<float>(x), static_cast<float>(y)} * density};
}

Event from_finger(Event::Kind kind, const SDL_TouchFingerEvent& finger, view::Vec pixels) {
  return {.kind = kind,
          .pointer = static_cast<int>(finger.fingerId),
          .touch = true,
          .at = {finger.x * pixels.x, finger.y * pixels.y}};
}

}  // namespace

std::string clipboard_text() {
  const Handle<char, SDL_free> text(SDL_GetClipboardText());
  return text ? text.get() : "";
}

std::optional<Event> Input::from_pad(const SDL_Event& event, SDL_JoystickID id) {
  const auto pad = ranges::find(pads_, id, &Pad::id);
  if (pad == pads_.end()) return std::nullopt;
  Event result{Event::Kind::pad};
  if (event.type == SDL_CONTROLLERBUTTONDOWN) {
    result = from_button(event.cbutton.button);
  } else {
    if (event.caxis.axis > SDL_CONTROLLER_AXIS_LEFTY) return std::nullopt;
    view::Vec at = pad->stick.at();
    (event.caxis.axis == SDL_CONTROLLER_AXIS_LEFTX ? at.x : at.y) =
        static_cast<float>(event.caxis.value) / SDL_JOYSTICK_AXIS_MAX;
    result.way = pad->stick.move_to(at);
    if (result.way == Way::none) return std::nullopt;
  }
  result.pad = static_cast<int>(pad - pads_.begin());
  return result;
}

std::optional<Event> Input::translate(const SDL_Event& event, view::Vec pixels, float density) {
  switch (event.type) {
    case SDL_KEYDOWN:
      // With Alt it is meant for the desktop, as in Alt-Tab.
      if ((event.key.keysym.mod & KMOD_LALT) != 0 || *SDL_GetScancodeName(event.key.keysym.scancode) == '\0') break;
      return from_key(event.key);
    case SDL_TEXTINPUT: return Event{.kind = Event::Kind::text, .text = event.text.text};
    case SDL_MOUSEMOTION: return from_mouse(Event::Kind::pointer_move, event.motion.x, event.motion.y, density);
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: {
      if (event.button.button != SDL_BUTTON_LEFT) break;
      const auto kind = event.type == SDL_MOUSEBUTTONDOWN ? Event::Kind::pointer_down : Event::Kind::pointer_up;
      Event press = from_mouse(kind, event.button.x, event.button.y, density);
      press.repeat = event.button.clicks > 1;
      return press;
    }
    case SDL_FINGERDOWN: return from_finger(Event::Kind::pointer_down, event.tfinger, pixels);
    case SDL_FINGERMOTION: return from_finger(Event::Kind::pointer_move, event.tfinger, pixels);
    case SDL_FINGERUP: return from_finger(Event::Kind::pointer_up, event.tfinger, pixels);
    case SDL_MOUSEWHEEL:
      if (event.wheel.y == 0) break;
      return Event{.kind = Event::Kind::wheel, .way = event.wheel.y > 0 ? Way::up : Way::down};
    case SDL_DROPFILE:
      return Event{.kind = Event::Kind::file_dropped, .text = Handle<char, SDL_free>(event.drop.file).get()};
    case SDL_WINDOWEVENT:
      if (event.window.event != SDL_WINDOWEVENT_FOCUS_LOST) break;
      return Event{Event::Kind::focus_lost};
    case SDL_CONTROLLERDEVICEADDED: {
      Pad pad{decltype(Pad::controller)(SDL_GameControllerOpen(event.cdevice.which)),
              SDL_JoystickGetDeviceInstanceID(event.cdevice.which)};
      if (pad.controller && ranges::find(pads_, pad.id, &Pad::id) == pads_.end()) pads_.push_back(std::move(pad));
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
