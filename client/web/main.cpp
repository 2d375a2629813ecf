// What the page's script calls: the shell, with a page for its display and a browser for its platform.
#include <emscripten/bind.h>

#include "client/screens/screens.hpp"
#include "client/shell/shell.hpp"
#include "client/web/browser.hpp"
#include "client/web/page_display.hpp"
#include "client/web/page_mirror.hpp"
#include "client/web/page_painter.hpp"
#include "common/base/input_error.hpp"
#include "common/os/clock.hpp"
#include "common/replay/playback.hpp"
#include "common/text/url.hpp"

namespace mazechase::web {
namespace {

using view::Event;

// Null for the title.
std::unique_ptr<view::Screen> screen_for(const std::string& link) {
  if (const auto replay = wire::parse_replay_link(link); replay && replay->is_on_a_server())
    return view::download_screen(*replay);
  client::Destination destination = client::destination_of(link);
  if (!wire::parse_address(link).is_link) return nullptr;
  const text::UrlTarget target = text::parse_target(text::parse_url(link).rest);
  if (target.query.contains("now")) destination.goal = client::Destination::Goal::play_now;
  if (target.query.contains("new")) destination.goal = client::Destination::Goal::new_room;
  const bool is_menu =
      destination.kind == client::Destination::Kind::browse && destination.goal == client::Destination::Goal::choose;
  return is_menu ? nullptr : view::server_screen(destination);
}

class Game {
 public:
  Game(const Script& page, const std::string& home)
      : page_(page),
        display_(page["display"]),
        painter_(page["painter"]),
        mirror_(page["mirror"]),
        browser_(page, home),
        shell_(display_, browser_, browser_.profile().settings(), view::title_screen()) {
    shell_.note_fullscreen(false);  // a page may enter it only when the player has just acted
    shell_.language();              // its download begins
  }

  // Once the language has come.
  void begin() {
    for (const Message& problem : browser_.profile().problems()) shell_.complain(problem, os::now());
  }

  std::string translate(const std::string& english) { return Message(Term{english.c_str()}).in(shell_.language()); }

  void follow_link(const std::string& link) try {
    // Only a link to a room or to a replay has any other secret than the server's password.
    const bool is_to_a_replay = wire::parse_replay_link(link).value_or(wire::ReplayLink()).is_on_a_server();
    if (const wire::Address address = wire::parse_address(link); !address.names_room && !is_to_a_replay)
      browser_.set_home_password(address.secret);
    if (auto screen = screen_for(link)) shell_.open(std::move(screen));
  } catch (const InputError& error) {
    shell_.complain(error.message(), os::now());
  }

  void toast(const std::string& message) { shell_.complain(message, os::now()); }

  void resize(float width, float height, float density) {
    display_.resize({width, height}, density);
    shown_ = {};
  }

  // Returns the milliseconds until the next is due; 0 for the display's next.
  double frame() {
    const wire::Time now = os::now();
    view::Output output = shell_.frame(now);
    if (browser_.languages().take_failure())
      shell_.toast(msg("That language could not be downloaded. Choose it again under Settings."), now);
    synth_.play(output.sounds);
    show_entry(output.entry, output.picture.scale);
    mirror_.show(std::move(output.outline), output.picture.scale, now);
    if (output.picture != shown_) painter_.paint(output.picture);
    shown_ = std::move(output.picture);
    display_.end_frame();
    if (std::exchange(keeps_awake_, output.keeps_awake) != output.keeps_awake)
      page_.call<void>("keepAwake", keeps_awake_);
    if (output.wants_screenshot) page_.call<void>("saveScreenshot");
    return in_milliseconds(shell_.rest(now).value_or(wire::Duration{}));
  }

  // Null if there is nothing to hear.
  Script sound(std::size_t samples) {
    if (synth_.is_silent()) return Script::null();
    samples_.resize(samples);
    synth_.fill(samples_);
    return Script(emscripten::typed_memory_view(samples_.size(), samples_.data()));
  }

  void key(const std::string& name, bool repeat, bool shift, bool alt) {
    if (name != "Return") display_.set_touched(false);  // a phone's own keyboard has that one too
    handle({.kind = Event::Kind::key, .key = name, .repeat = repeat, .shift = shift, .alt = alt});
  }

  void shortcut(const std::string& letter, bool shift) {
    handle({.kind = Event::Kind::key, .key = letter, .shift = shift, .control = true});
  }

  // The phases are those of Event::Kind, counted from pointer_down.
  void pointer(int phase, int id, bool touch, float x, float y, bool repeat) {
    if (phase == 0) display_.set_touched(touch);
    const auto kind = static_cast<Event::Kind>(static_cast<int>(Event::Kind::pointer_down) + phase);
    handle({.kind = kind, .repeat = repeat, .pointer = id, .touch = touch, .at = {x, y}});
  }

  void pad_button(int pad, int button, int way) {
    handle({.kind = Event::Kind::pad,
            .pad = pad,
            .button = static_cast<view::PadButton>(button),
            .way = static_cast<view::Way>(way)});
  }

  void pad_stick(int pad, float x, float y) {
    const view::Way way = sticks_.at(pad).move_to({x, y});
    if (way != view::Way::none) handle({.kind = Event::Kind::pad, .pad = pad, .way = way});
  }

  void field_text(const std::string& text) { handle({.kind = Event::Kind::field_text, .text = text}); }
  void focus_control(const std::string& id) { handle({.kind = Event::Kind::control_focused, .text = id}); }
  void press_control(const std::string& id) { handle({.kind = Event::Kind::control_pressed, .text = id}); }
  void pasted(const std::string& text) { handle({.kind = Event::Kind::text, .text = text}); }
  void wheel(bool down) { handle({.kind = Event::Kind::wheel, .way = down ? view::Way::down : view::Way::up}); }
  void focus_lost() { handle({Event::Kind::focus_lost}); }
  void file_dropped(const std::string& name) { handle({.kind = Event::Kind::file_dropped, .text = name}); }
  void set_touched(bool touched) { display_.set_touched(touched); }
  [[nodiscard]] bool has_way_back() const { return shell_.has_way_back(); }
  void note_fullscreen(bool fullscreen) { shell_.note_fullscreen(fullscreen); }

  void line_message(const std::string& datagram, int lane) {
    if (SocketDriver* const driver = browser_.driver()) driver->on_message(datagram, static_cast<wire::Lane>(lane));
  }
  void line_closed(const std::string& cause) {
    if (SocketDriver* const driver = browser_.driver()) driver->on_closed(cause);
  }
  void line_timer() {
    if (SocketDriver* const driver = browser_.driver()) driver->on_timer();
  }

  // The texts on show, each with where it starts, in pixels. A canvas tells a test nothing.
  [[nodiscard]] Script labels() const {
    Script all = Script::array();
    for (const view::DrawList::Item& item : shown_.items) {
      const auto* const label = std::get_if<view::Label>(&item);
      if (label == nullptr) continue;
      Script one = Script::object();
      one.set("text", label->text);
      one.set("x", label->start.x * shown_.scale);
      one.set("y", label->start.y * shown_.scale);
      all.call<void>("push", one);
    }
    return all;
  }

  // Of every tick of a dropped replay or log, one to a line, to compare with a native build's.
  std::string hashes(const std::string& name) {
    const replay::Recording recording = browser_.open_recording(name);
    replay::Playback playback(recording);
    std::string lines = sim::to_string(sim::hash_of(playback.state()));
    while (!playback.at_end()) {
      playback.step();
      lines += '\n' + sim::to_string(sim::hash_of(playback.state()));
    }
    return lines;
  }

 private:
  void handle(const Event& event) {
    const view::Settings before = shell_.settings();
    shell_.handle(event, os::now());
    const view::Settings& after = shell_.settings();
    if (after.fullscreen != before.fullscreen) page_.call<void>("setFullscreen", after.fullscreen);
    if ((before.muted && !after.muted) || after.volume > before.volume || after.music_volume > before.music_volume)
      page_.call<void>("insistOnSound");
  }

  void show_entry(const std::optional<view::TextEntry>& entry, float scale) {
    const Script field = page_["field"];
    if (!entry) return field.call<void>("hide");
    Script shown = Script::object();
    shown.set("name", entry->name);
    shown.set("text", entry->text);
    shown.set("hint", entry->style.hint);
    shown.set("secret", entry->style.secret);
    shown.set("size", view::kBodyText * scale);
    shown.set("isName", entry->style.is_a_name);
    set_box(shown, entry->box, scale);
    field.call<void>("show", shown);
  }

  Script page_;
  PageDisplay display_;
  PagePainter painter_;
  PageMirror mirror_;
  Browser browser_;
  view::Shell shell_;
  view::DrawList shown_;
  bool keeps_awake_ = false;
  view::Synth synth_;
  std::vector<float> samples_;
  std::array<view::Stick, view::kMaxPads> sticks_;
};

}  // namespace

EMSCRIPTEN_BINDINGS(mazechase) {
  emscripten::constant("sampleRate", view::kSampleRate);
  emscripten::class_<Game>("Game")
      .constructor<Script, std::string>()
      .function("begin", &Game::begin)
      .function("translate", &Game::translate)
      .function("focusControl", &Game::focus_control)
      .function("pressControl", &Game::press_control)
      .function("followLink", &Game::follow_link)
      .function("toast", &Game::toast)
      .function("resize", &Game::resize)
      .function("frame", &Game::frame)
      .function("sound", &Game::sound)
      .function("key", &Game::key)
      .function("shortcut", &Game::shortcut)
      .function("pasted", &Game::pasted)
      .function("pointer", &Game::pointer)
      .function("padButton", &Game::pad_button)
      .function("padStick", &Game::pad_stick)
      .function("fieldText", &Game::field_text)
      .function("wheel", &Game::wheel)
      .function("focusLost", &Game::focus_lost)
      .function("fileDropped", &Game::file_dropped)
      .function("setTouched", &Game::set_touched)
      .function("hasWayBack", &Game::has_way_back)
      .function("noteFullscreen", &Game::note_fullscreen)
      .function("lineMessage", &Game::line_message)
      .function("lineClosed", &Game::line_closed)
      .function("lineTimer", &Game::line_timer)
      .function("labels", &Game::labels)
      .function("hashes", &Game::hashes);
}

}  // namespace mazechase::web
