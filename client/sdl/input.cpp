#include "client/sdl/input.hpp"

#include "common/base/ranges.hpp"

namespace mazechase::sdl {
namespace {

using view::Event;
using view::PadButton;
using view::Way;

// See view::Key.
view::Key name_of(const SDL_Keysym& key, bool is_shortcut) {
  const bool types = key.sym >= SDLK_SPACE && key.sym != SDLK_DELETE && (key.sym & SDLK_SCANCODE_MASK) == 0;
  // A layout with no Latin letters has its shortcuts where a US keyboard has them.
  const bool is_latin_shortcut = is_shortcut && key.sym >= SDLK_a && key.sym <= SDLK_z;
  const view::Key meaning = !types || is_latin_shortcut ? SDL_GetKeyName(key.sym) : "";
  return meaning.empty() ? SDL_GetScancodeName(key.scancode) : meaning;
}

std::optional<Event> from_key(const SDL_KeyboardEvent& press) {
  const SDL_Keysym& key = press.keysym;
  // Ctrl itself can be bound like any other key.
  const int held = key.sym >= SDLK_LCTRL && key.sym <= SDLK_RGUI ? 0 : key.mod;
  Event event{.kind = Event::Kind::key,
              .repeat = press.repeat != 0,
              .shift = (held & KMOD_SHIFT) != 0,
              .control = (held & (KMOD_CTRL | KMOD_GUI)) != 0 && (held & KMOD_RALT) == 0,
              .alt = (held & KMOD_ALT) != 0};
  event.key = name_of(key, event.control);
  if (event.is_shortcut("V") || (event.key == "Insert" && event.shift))
    return Event{.kind = Event::Kind::text, .text = clipboard_text()};
  // With Alt it is meant for the desktop, as in Alt-Tab.
  if (event.key.empty() || ((key.mod & KMOD_LALT) != 0 && event.key != "Return")) return std::nullopt;
  return event;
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

view::Pads Input::pads() const {
  view::Pads connected;
  for (std::size_t number = 0; number < pads_.size(); ++number) connected[number] = pads_[number].controller != nullptr;
  return connected;
}

Input::Pad* Input::pad_with(SDL_JoystickID id) {
  auto* const pad = ranges::find_if(pads_, [&](const Pad& each) { return each.controller && each.id == id; });
  return pad == pads_.end() ? nullptr : pad;
}

// It takes the number that its like has left, or else the first that is free.
void Input::connect_pad(int device) {
  Pad pad{decltype(Pad::controller)(SDL_GameControllerOpen(device)), SDL_JoystickGetDeviceInstanceID(device)};
  if (!pad.controller || pad_with(pad.id) != nullptr) return;
  const SDL_JoystickGUID guid = SDL_JoystickGetDeviceGUID(device);
  pad.model.assign(std::begin(guid.data), std::end(guid.data));
  if (const char* const serial = SDL_GameControllerGetSerial(pad.controller.get())) pad.model += serial;
  auto* place = ranges::find_if(pads_, [&](const Pad& old) { return !old.controller && old.model == pad.model; });
  if (place == pads_.end()) place = ranges::find_if(pads_, [](const Pad& old) { return !old.controller; });
  if (place != pads_.end()) *place = std::move(pad);
}

std::optional<Event> Input::from_pad(const SDL_Event& event, SDL_JoystickID id) {
  Pad* const pad = pad_with(id);
  if (pad == nullptr) return std::nullopt;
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
  result.pad = static_cast<int>(pad - pads_.data());
  return result;
}

std::optional<Event> Input::translate(const SDL_Event& event, view::Vec pixels, float density) {
  switch (event.type) {
    case SDL_KEYDOWN: return from_key(event.key);
    case SDL_TEXTEDITING: return Event{.kind = Event::Kind::composition, .text = event.edit.text};
    case SDL_TEXTEDITING_EXT:
      return Event{.kind = Event::Kind::composition, .text = Handle<char, SDL_free>(event.editExt.text).get()};
    case SDL_TEXTINPUT: return Event{.kind = Event::Kind::text, .text = event.text.text};
    case SDL_MOUSEMOTION: return from_mouse(Event::Kind::pointer_move, event.motion.x, event.motion.y, density);
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: {
      if (event.button.button == SDL_BUTTON_X1 && event.type == SDL_MOUSEBUTTONDOWN)
        return Event{Event::Kind::key, "Escape"};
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
      if (event.window.event == SDL_WINDOWEVENT_CLOSE) return Event{Event::Kind::close_wanted};
      if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) return Event{Event::Kind::focus_lost};
      break;
    case SDL_CONTROLLERDEVICEADDED: connect_pad(event.cdevice.which); break;
    case SDL_CONTROLLERDEVICEREMOVED:
      if (Pad* const pad = pad_with(event.cdevice.which)) *pad = {.model = pad->model};
      break;
    case SDL_CONTROLLERBUTTONDOWN: return from_pad(event, event.cbutton.which);
    case SDL_CONTROLLERAXISMOTION: return from_pad(event, event.caxis.which);
    default: break;
  }
  return std::nullopt;
}

}  // namespace mazechase::sdl
