#include "tests/screens/harness/desk.hpp"

namespace mazechase::test {
namespace {

constexpr wire::Duration kDoubleClick = 450ms;

class VirtualLink final : public client::Driver {
 public:
  VirtualLink(VirtualNetwork& network, Peer& peer, bool hosts, wire::Opening& opening, const bool& can_tunnel)
      : network_(network), peer_(peer), hosts_(hosts), opening_(opening), can_tunnel_(can_tunnel) {}
  ~VirtualLink() override { peer_->leave(network_.now()); }

  void visit(const std::function<void(client::Client&, wire::Time)>& work) override {
    work(*peer_.client, network_.now());
  }
  [[nodiscard]] std::vector<std::string> invitations() const override {
    return hosts_ ? std::vector<std::string>{"10.9.0.2"} : std::vector<std::string>();
  }
  void invite_outsiders(std::optional<wire::Opening::Way> way) override {
    opening_ = way ? wire::Opening{.state = wire::Opening::State::asking, .way = *way} : wire::Opening();
  }
  [[nodiscard]] bool can_tunnel() const override { return can_tunnel_; }
  [[nodiscard]] wire::Opening opening() const override { return opening_; }

 private:
  VirtualNetwork& network_;
  Peer& peer_;
  bool hosts_;
  wire::Opening& opening_;
  const bool& can_tunnel_;
};

}  // namespace

std::unique_ptr<view::Download> VirtualDesktop::download(const wire::ReplayLink& link, const std::string& password) {
  struct Answered final : view::Download {
    explicit Answered(Answer answer) : answer(std::move(answer)) {}
    std::optional<Answer> poll() override { return answer; }
    Answer answer;
  };
  return site ? std::make_unique<Answered>(site(link.target)) : Desktop::download(link, password);
}

std::unique_ptr<client::Driver> VirtualDesktop::open(const view::Destination& plan) {
  destinations.push_back(plan);
  if (plays_solo_for_real) return Desktop::open(plan);
  peer = &network_.add(
      client::client_options(plan, wire::parse_address(plan.has_own_server() ? "localhost" : plan.address)));
  return std::make_unique<VirtualLink>(network_, *peer, plan.kind == Kind::host, opening, can_tunnel);
}

void Desk::frame() {
  while (sdl::Window::has_events()) {
    if (const auto event = window.next_event(0ms)) shell.handle(*event, network.now());
  }
  output = shell.frame(network.now());
  cues.insert(cues.end(), output.sounds.cues.begin(), output.sounds.cues.end());
}

void Desk::wait(wire::Duration time, int hertz) {
  for (const wire::Time end = network.now() + time; network.now() < end; frame())
    network.run_for(wire::Duration(1s) / hertz);
}

void Desk::wait_for(const std::string& text, wire::Duration limit) {
  const wire::Time end = network.now() + limit;
  for (frame(); !testing::Value(texts(), Contains(HasSubstr(text))); wait(50ms, 20)) {
    if (network.now() > end) throw std::runtime_error("'" + text + "' is not among " + testing::PrintToString(texts()));
  }
}

void Desk::push(SDL_Event event) {
  SDL_PushEvent(&event);
  frame();
}

void Desk::key(SDL_Scancode code) {
  SDL_Event event{.key = {.type = SDL_KEYDOWN, .keysym = {code, SDL_GetKeyFromScancode(code)}}};
  SDL_PushEvent(&event);
  event.type = SDL_KEYUP;
  push(event);
}

void Desk::close_window() { push({.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_CLOSE}}); }

void Desk::keys(std::initializer_list<SDL_Scancode> codes) {
  for (const SDL_Scancode code : codes) key(code);
}

void Desk::type(const std::string& text) {
  frame();
  shell.handle({.kind = view::Event::Kind::text, .text = text}, network.now());
  frame();
}

void Desk::click(view::Vec points) {
  const view::Vec at = points * output.picture.scale;
  if (last_click_ && (last_click_->at - at).length() < view::kThumb && network.now() < last_click_->time + kDoubleClick)
    wait(kDoubleClick, 10);
  last_click_ = {at, network.now()};
  for (const Uint32 type : {SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP}) {
    push({.button = {
              .type = type, .button = SDL_BUTTON_LEFT, .x = static_cast<int>(at.x), .y = static_cast<int>(at.y)}});
  }
}

void Desk::touch(std::initializer_list<view::Vec> points) {
  const auto finger = [&](Uint32 type, view::Vec at) {
    const view::Vec pixel = at * output.picture.scale;
    push({.tfinger = {.type = type, .x = pixel.x / window.pixels().x, .y = pixel.y / window.pixels().y}});
  };
  for (const view::Vec& point : points) finger(&point == points.begin() ? SDL_FINGERDOWN : SDL_FINGERMOTION, point);
  finger(SDL_FINGERUP, *std::prev(points.end()));
}

void Desk::resize(int width, int height) {
  SDL_SetWindowMinimumSize(window.handle(), 1, 1);
  SDL_SetWindowSize(window.handle(), width, height);
  frame();
}

void Desk::choose(const std::string& text) { click(place_of(text)); }

const view::FocusTarget* Desk::control(const std::string& id) const {
  const auto found = std::ranges::find(output.controls, id, &view::FocusTarget::id);
  return found == output.controls.end() ? nullptr : &*found;
}

view::Vec Desk::reach(const std::string& id) {
  for (int tries = 0; tries < 200; ++tries) {
    const view::FocusTarget* const target = control(id);
    if (target == nullptr) {
      wait(50ms, 20);
      continue;
    }
    const view::Box visible = target->box.within(target->window.value_or(target->box));
    if (visible.h >= view::kGap) return visible.centre();
    const bool is_below = target->box.y > target->window.value().y;
    shell.handle({.kind = view::Event::Kind::wheel, .way = is_below ? view::Way::down : view::Way::up}, network.now());
    frame();
  }
  throw std::runtime_error("'" + id + "' is out of reach among " + testing::PrintToString(texts()));
}

void Desk::use(const std::string& id) {
  click(reach(id));
  wait(kDoubleClick, 10);
}

void Desk::press(const std::string& id) {
  frame();
  shell.handle({.kind = view::Event::Kind::control_pressed, .text = id}, network.now());
  wait(300ms, 10);
}

view::Vec Desk::place_of(const std::string& text) {
  wait_for(text);
  std::optional<view::Vec> topmost;
  for (const auto& item : output.picture.items) {
    if (const auto* label = std::get_if<view::Label>(&item); label != nullptr && label->text == text)
      topmost = label->start;
  }
  return topmost.value() + view::Vec{2, 0};
}

void Desk::open(std::unique_ptr<view::Screen> screen) {
  shell.open(std::move(screen));
  wait(300ms);
}

void Desk::play(wire::RoomSettings settings) {
  open(view::server_screen(
      {.kind = Kind::join, .address = "server", .settings = std::move(settings), .starts_at_once = true}));
  wait(3s);
  ASSERT_EQ(network.room().scene().stage, wire::Stage::playing);
}

std::vector<std::string> Desk::texts() const {
  std::vector<std::string> all;
  for (const auto& item : output.picture.items) {
    if (const auto* label = std::get_if<view::Label>(&item)) all.push_back(label->text);
  }
  return all;
}

std::vector<std::string> Desk::spoken() const {
  std::vector<std::string> all;
  all.reserve(output.outline.nodes.size());
  for (const view::Outline::Node& node : output.outline.nodes) all.push_back(node.name);
  return all;
}

std::vector<view::Sprite> Desk::sprites(Shape shape, view::Finish finish) const {
  std::vector<view::Sprite> all;
  for (const auto& item : output.picture.items) {
    const auto* const sprite = std::get_if<view::Sprite>(&item);
    if (sprite != nullptr && sprite->figure.shape == shape && sprite->figure.finish == finish) all.push_back(*sprite);
  }
  return all;
}

std::vector<view::Box> Desk::name_tags() const {
  std::vector<view::Box> tags;
  for (const auto& item : output.picture.items) {
    const auto* const panel = std::get_if<view::Panel>(&item);
    if (panel != nullptr && panel->colour == view::kNight.faded(0.78F)) tags.push_back(panel->box);
  }
  return tags;
}

int Desk::count_pixels(view::Colour colour) {
  const auto is_close = [&](view::Colour pixel) {
    return std::abs(pixel.r - colour.r) + std::abs(pixel.g - colour.g) + std::abs(pixel.b - colour.b) < 12;
  };
  return static_cast<int>(std::ranges::count_if(window.capture(output.picture).pixels, is_close));
}

}  // namespace mazechase::test
