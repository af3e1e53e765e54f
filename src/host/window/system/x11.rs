//! X11, through a second connection beside minifb's.
//!
//! Only one client may take a window's button presses, and minifb does, so they are taken on an
//! invisible child that covers it. Keys can go to both: minifb reads them, and here they end a wait.

use std::collections::VecDeque;
use std::sync::mpsc::Receiver;
use std::time::Duration;

use anyhow::Result;
use rustix::event::{PollFd, PollFlags, poll};
use x11rb::connection::Connection;
use x11rb::properties::WmSizeHints;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    AtomEnum, ButtonPressEvent, ChangeWindowAttributesAux, ClientMessageEvent, ConfigureWindowAux,
    ConnectionExt, CreateWindowAux, EventMask, Gravity, ImageFormat, NotifyDetail, PropMode,
    Screen, WindowClass,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

use super::{Area, Button, Canvas, KeyReport, Report, SMALLEST, Size, System, icon};

x11rb::atom_manager! {
    Atoms: AtomsCookie { _NET_WM_ICON, _NET_WM_STATE, _NET_WM_STATE_FULLSCREEN, _NET_WORKAREA, }
}

/// X cuts a child window down to its parent, so one of this size always covers it.
const COVER_SIDE: u16 = i16::MAX as u16;
/// A picture is sent in strips of about this many pixels, so that the server can draw one while the
/// next is on its way.
const STRIP: usize = 32_768;

pub struct NativeWindow {
    window: minifb::Window,
    keys: Receiver<Report>,
    x: RustConnection,
    screen: Screen,
    atoms: Atoms,
    id: u32,
    context: u32,
    depth: u8,
    /// Events that have been read and not yet reported.
    events: Vec<Event>,
}

impl System for NativeWindow {
    fn open(title: &str, choose_size: impl FnOnce(Size) -> Size) -> Result<Self> {
        forget_input_method();
        let (x, screen) = x11rb::connect(None)?;
        let screen = x.setup().roots[screen].clone();
        anyhow::ensure!(screen.root_depth >= 24, "the display has fewer than 24 bits of colour");
        let atoms = Atoms::new(&x)?.reply()?;
        let (mut window, _, keys) =
            super::open_minifb(title, choose_size(room(&x, &screen, &atoms)))?;
        // An update waits for the server, which then knows of the window.
        window.update();
        let (id, context) = (window.get_window_handle() as u32, x.generate_id()?);
        let depth = x.get_geometry(id)?.reply()?.depth;
        x.create_gc(context, id, &Default::default())?;
        let opened =
            Self { window, keys, x, screen, atoms, id, context, depth, events: Vec::new() };
        opened.describe()?;
        opened.listen()?;
        opened.x.flush()?;
        Ok(opened)
    }

    fn minifb(&mut self) -> &mut minifb::Window {
        &mut self.window
    }

    fn room(&self) -> Size {
        room(&self.x, &self.screen, &self.atoms)
    }

    fn wait(&mut self, longest: Duration) -> Result<bool> {
        self.read_events()?;
        if !self.events.is_empty() {
            return Ok(true);
        }
        let mut sockets = [PollFd::new(self.x.stream(), PollFlags::IN)];
        // A signal may end the wait early, which does no harm.
        Ok(poll(&mut sockets, Some(&longest.try_into()?)).is_ok_and(|ready| ready > 0))
    }

    fn reports(&mut self) -> Result<Vec<Report>> {
        use {KeyReport::*, Report::Key};
        self.read_both_connections()?;
        let mut keys = VecDeque::from_iter(self.keys.try_iter());
        let mut reports = Vec::new();
        for event in self.events.drain(..) {
            match event {
                // These put minifb's keys in their place among the clicks.
                Event::KeyPress(_) => {
                    reports.extend(keys.pop_front_if(|next| matches!(next, Key(Down(_)))));
                    reports.extend(keys.pop_front_if(|next| matches!(next, Key(Char(_)))));
                }
                Event::KeyRelease(_) => {
                    reports.extend(keys.pop_front_if(|next| matches!(next, Key(Up(_)))));
                }
                Event::ButtonPress(event) => reports.extend(button(&event, true)),
                Event::ButtonRelease(event) => reports.extend(button(&event, false)),
                Event::MotionNotify(to) => {
                    reports.push(Report::Move((to.event_x.into(), to.event_y.into())));
                }
                Event::FocusOut(event) if event.detail != NotifyDetail::INFERIOR => {
                    reports.push(Report::FocusLost);
                }
                Event::Expose(_) => reports.push(Report::Exposed),
                _ => {}
            }
        }
        reports.extend(keys);
        Ok(reports)
    }

    /// minifb would send the whole window each time, which at 1920x1080 takes longer than a frame.
    fn paint(&mut self, canvas: &Canvas, parts: &[Area]) -> Result<()> {
        let stride = canvas.layout().window.0;
        let mut strip: Vec<[u8; 4]> = Vec::new();
        for Area { columns, rows } in parts.iter().filter(|part| !part.columns.is_empty()) {
            let height = STRIP.div_ceil(columns.len());
            for top in rows.clone().step_by(height) {
                let bottom = rows.end.min(top + height);
                strip.clear();
                for y in top..bottom {
                    let line = &canvas.pixels()[y * stride..][columns.clone()];
                    strip.extend(line.iter().map(|pixel| pixel.to_le_bytes()));
                }
                self.x.put_image(
                    ImageFormat::Z_PIXMAP,
                    self.id,
                    self.context,
                    columns.len() as u16,
                    (bottom - top) as u16,
                    columns.start as i16,
                    top as i16,
                    0,
                    self.depth,
                    strip.as_flattened(),
                )?;
            }
        }
        Ok(self.x.flush()?)
    }

    /// It keeps its middle, as far as that leaves all of it on the desktop.
    fn resize(&mut self, (width, height): Size) -> Result<()> {
        let corner = self.x.translate_coordinates(self.id, self.screen.root, 0, 0)?.reply()?;
        let (old, room) = (self.window.get_size(), self.room());
        let [left, top, free_width, free_height] = work_area(&self.x, &self.screen, &self.atoms);
        let place = |corner: i16, old: usize, new: usize, first: usize, end: usize| {
            let centred = i32::from(corner) + (old as i32 - new as i32) / 2;
            centred.min(end as i32 - new as i32).max(first as i32)
        };
        let below_title = top + free_height.saturating_sub(room.1) * 3 / 4;
        let change = ConfigureWindowAux::new()
            .x(place(corner.dst_x, old.0, width, left, left + free_width))
            .y(place(corner.dst_y, old.1, height, below_title, top + free_height))
            .width(width as u32)
            .height(height as u32);
        self.x.configure_window(self.id, &change)?;
        Ok(self.x.flush()?)
    }

    fn toggle_full_screen(&mut self) -> Result<()> {
        const TOGGLE: u32 = 2;
        const FROM_AN_APPLICATION: u32 = 1;
        let words = [TOGGLE, self.atoms._NET_WM_STATE_FULLSCREEN, 0, FROM_AN_APPLICATION, 0];
        let message = ClientMessageEvent::new(32, self.id, self.atoms._NET_WM_STATE, words);
        let manager = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
        self.x.send_event(false, self.screen.root, manager, message)?;
        Ok(self.x.flush()?)
    }

    fn is_full_screen(&self) -> bool {
        let states = property(&self.x, self.id, self.atoms._NET_WM_STATE);
        states.is_some_and(|states| states.contains(&self.atoms._NET_WM_STATE_FULLSCREEN))
    }
}

impl NativeWindow {
    /// Gives the window manager the class, the smallest size and the icon.
    fn describe(&self) -> Result<()> {
        let (x, id) = (&self.x, self.id);
        let class = b"vgahi\0Vgahi\0";
        x.change_property8(PropMode::REPLACE, id, AtomEnum::WM_CLASS, AtomEnum::STRING, class)?;
        let min_size = Some((SMALLEST.0 as i32, SMALLEST.1 as i32));
        // With this gravity, a position is that of the inside and not of the frame.
        let win_gravity = Some(Gravity::STATIC);
        WmSizeHints { min_size, win_gravity, ..WmSizeHints::new() }.set_normal_hints(x, id)?;
        let icon = |side: usize| [side as u32; 2].into_iter().chain(icon::pixels(side));
        let icons = Vec::from_iter([16, 32, 48, 128].into_iter().flat_map(icon));
        x.change_property32(
            PropMode::REPLACE,
            id,
            self.atoms._NET_WM_ICON,
            AtomEnum::CARDINAL,
            &icons,
        )?;
        Ok(())
    }

    fn listen(&self) -> Result<()> {
        let keys = EventMask::KEY_PRESS | EventMask::KEY_RELEASE | EventMask::FOCUS_CHANGE;
        let mask = keys | EventMask::EXPOSURE | EventMask::STRUCTURE_NOTIFY;
        self.x.change_window_attributes(
            self.id,
            &ChangeWindowAttributesAux::new().event_mask(mask),
        )?;
        let mouse = EventMask::BUTTON_PRESS | EventMask::BUTTON_RELEASE | EventMask::POINTER_MOTION;
        let (cover, listening) = (self.x.generate_id()?, CreateWindowAux::new().event_mask(mouse));
        let (side, class) = (COVER_SIDE, WindowClass::INPUT_ONLY);
        self.x.create_window(0, cover, self.id, 0, 0, side, side, 0, class, 0, &listening)?;
        self.x.map_window(cover)?;
        Ok(())
    }

    /// Reads until minifb and this connection have seen the same keys. Each waits for the server.
    fn read_both_connections(&mut self) -> Result<()> {
        let is_key = |event: &Event| matches!(event, Event::KeyPress(_) | Event::KeyRelease(_));
        self.read_events()?;
        loop {
            let seen = self.events.len();
            self.window.update();
            self.x.sync()?;
            self.read_events()?;
            if !self.events[seen..].iter().any(is_key) {
                return Ok(());
            }
        }
    }

    fn read_events(&mut self) -> Result<()> {
        while let Some(event) = self.x.poll_for_event()? {
            self.events.push(event);
        }
        Ok(())
    }
}

fn room(x: &RustConnection, screen: &Screen, atoms: &Atoms) -> Size {
    let [_, _, width, height] = work_area(x, screen, atoms);
    super::inside_frame((width, height))
}

/// The left, top, width and height of what the panels leave free.
fn work_area(x: &RustConnection, screen: &Screen, atoms: &Atoms) -> [usize; 4] {
    let area =
        property(x, screen.root, atoms._NET_WORKAREA).and_then(|it| it.first_chunk().copied());
    let all = [0, 0, screen.width_in_pixels.into(), screen.height_in_pixels.into()];
    area.unwrap_or(all).map(|number: u32| number as usize)
}

/// The first few numbers of a window's property.
fn property(x: &RustConnection, window: u32, name: u32) -> Option<Vec<u32>> {
    let reply = x.get_property(false, window, name, AtomEnum::ANY, 0, 32).ok()?.reply().ok()?;
    Some(reply.value32()?.collect())
}

fn button(event: &ButtonPressEvent, down: bool) -> Option<Report> {
    let button = match event.detail {
        1 => Button::Left,
        2 => Button::Middle,
        3 => Button::Right,
        4 if down => return Some(Report::Wheel(1.0)),
        5 if down => return Some(Report::Wheel(-1.0)),
        _ => return None,
    };
    Some(Report::Button { button, down, point: (event.event_x.into(), event.event_y.into()) })
}

/// minifb crashes while opening a window if `XMODIFIERS` names an input method that is not running.
/// Dead keys work without one.
#[allow(unsafe_code)]
fn forget_input_method() {
    if std::env::var_os("XMODIFIERS").is_some() {
        // SAFETY: the danger is C code reading the environment on another thread. The program opens
        // its window before it starts any, and `vgahi::run` asks its callers to do the same.
        unsafe { std::env::remove_var("XMODIFIERS") };
    }
}
