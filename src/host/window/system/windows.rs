//! Windows, through a window procedure that sees each message before minifb's does.

// Each call is given the handle of a window that this thread owns, and pointers to live values of
// the type that it asks for. Windows checks a handle, and fails if the window has been closed.
#![allow(unsafe_code)]

use std::cell::RefCell;
use std::ptr::{null, null_mut};
use std::sync::mpsc::{Receiver, Sender};
use std::time::Duration;

use anyhow::Result;
use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, POINT, RECT, WPARAM};
use windows_sys::Win32::Graphics::Gdi::{
    GetMonitorInfoW, MONITOR_DEFAULTTOPRIMARY, MONITORINFO, MonitorFromWindow,
};
use windows_sys::Win32::Media::timeBeginPeriod;
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{
    ReleaseCapture, SetCapture, VK_CANCEL, VK_F4, VK_MENU,
};
use windows_sys::Win32::UI::WindowsAndMessaging::*;

use super::{Area, Button, Canvas, KeyReport, Report, SMALLEST, Size, System, icon};

thread_local! {
    /// minifb's window procedure, and where ours sends its reports.
    static HOOK: RefCell<Option<(WNDPROC, Sender<Report>)>> = const { RefCell::new(None) };
}

pub struct NativeWindow {
    window: minifb::Window,
    handle: HWND,
    reports: Receiver<Report>,
    /// Reports that came while it was being painted, and have yet to be taken.
    waiting: Vec<Report>,
    /// Where the window was before it went to full screen.
    windowed: Option<WINDOWPLACEMENT>,
}

impl System for NativeWindow {
    fn open(title: &str, choose_size: impl FnOnce(Size) -> Size) -> Result<Self> {
        unsafe {
            // Otherwise Windows stretches the window itself, blurred, on a display set to 125%.
            SetProcessDPIAware();
            // Otherwise every wait is rounded up to 15.6 ms.
            timeBeginPeriod(1);
        }
        let size = choose_size(room(null_mut()));
        let (mut window, sender, reports) = super::open_minifb(title, size)?;
        let handle = window.get_window_handle();
        unsafe {
            let theirs = SetWindowLongPtrW(handle, GWLP_WNDPROC, procedure as *const () as _);
            let theirs = std::mem::transmute::<isize, WNDPROC>(theirs as _);
            HOOK.set(Some((theirs, sender)));
        }
        set_icon(handle, ICON_SMALL, SM_CXSMICON);
        set_icon(handle, ICON_BIG, SM_CXICON);
        // minifb hears of no change of size before its first update.
        window.update();
        let mut opened = Self { window, handle, reports, waiting: Vec::new(), windowed: None };
        opened.resize(size)?;
        Ok(opened)
    }

    fn minifb(&mut self) -> &mut minifb::Window {
        &mut self.window
    }

    fn room(&self) -> Size {
        room(self.handle)
    }

    fn wait(&mut self, longest: Duration) -> Result<bool> {
        const WOKEN: u32 = 0;
        self.waiting.extend(self.reports.try_iter());
        let ms = longest.as_micros().div_ceil(1000) as u32;
        let wait = || unsafe {
            MsgWaitForMultipleObjectsEx(0, null(), ms, QS_ALLINPUT, MWMO_INPUTAVAILABLE) == WOKEN
        };
        Ok(!self.waiting.is_empty() || wait())
    }

    fn reports(&mut self) -> Result<Vec<Report>> {
        self.window.update();
        Ok(self.waiting.drain(..).chain(self.reports.try_iter()).collect())
    }

    fn paint(&mut self, canvas: &Canvas, _parts: &[Area]) -> Result<()> {
        let (width, height) = canvas.layout().window;
        Ok(self.window.update_with_buffer(canvas.pixels(), width, height)?)
    }

    /// It also goes to the middle of the desktop, where all of it shows.
    fn resize(&mut self, size: Size) -> Result<()> {
        let (desktop, outside) = (monitor(self.handle).rcWork, with_frame(size));
        let left = desktop.left.max((desktop.left + desktop.right - outside.x) / 2);
        let top = desktop.top.max((desktop.top + desktop.bottom - outside.y) / 2);
        let mut inside = RECT::default();
        unsafe {
            SetWindowPos(self.handle, null_mut(), left, top, outside.x, outside.y, SWP_NOZORDER);
            // Windows may have given less than was asked, at a time when minifb was not listening.
            GetClientRect(self.handle, &mut inside);
            SendMessageW(self.handle, WM_SIZE, 0, (inside.bottom << 16 | inside.right) as LPARAM);
        }
        Ok(())
    }

    fn toggle_full_screen(&mut self) -> Result<()> {
        let (handle, frame) = (self.handle, WS_OVERLAPPEDWINDOW as i32);
        unsafe {
            let style = GetWindowLongW(handle, GWL_STYLE);
            if let Some(placement) = self.windowed.take() {
                SetWindowLongW(handle, GWL_STYLE, style | frame);
                SetWindowPlacement(handle, &placement);
                let in_place = SWP_NOMOVE | SWP_NOSIZE | SWP_NOZORDER | SWP_FRAMECHANGED;
                SetWindowPos(handle, null_mut(), 0, 0, 0, 0, in_place);
            } else {
                let length = size_of::<WINDOWPLACEMENT>() as u32;
                let placement = WINDOWPLACEMENT { length, ..Default::default() };
                GetWindowPlacement(handle, self.windowed.insert(placement));
                SetWindowLongW(handle, GWL_STYLE, style & !frame);
                let RECT { left, top, right, bottom } = monitor(handle).rcMonitor;
                SetWindowPos(
                    handle,
                    HWND_TOP,
                    left,
                    top,
                    right - left,
                    bottom - top,
                    SWP_FRAMECHANGED,
                );
            }
        }
        Ok(())
    }

    fn is_full_screen(&self) -> bool {
        self.windowed.is_some()
    }
}

unsafe extern "system" fn procedure(window: HWND, message: u32, w: WPARAM, l: LPARAM) -> LRESULT {
    const ANY_BUTTON_DOWN: WPARAM = 0x13;
    let Some((theirs, sender)) = HOOK.with_borrow(Clone::clone) else {
        return unsafe { DefWindowProcW(window, message, w, l) };
    };
    let report = translate(message, w, l);
    if let Some(report) = report {
        sender.send(report).ok();
    }
    unsafe {
        match (message, report) {
            // minifb would take Alt+F4 for a key, and Windows would never close the window.
            (WM_SYSKEYDOWN, _) if w == usize::from(VK_F4) => {
                return DefWindowProcW(window, message, w, l);
            }
            (WM_GETMINMAXINFO, _) => {
                (*(l as *mut MINMAXINFO)).ptMinTrackSize = with_frame(SMALLEST)
            }
            (WM_WINDOWPOSCHANGING, _) if covers_its_monitor(window) => {
                keep_on_monitor(window, &mut *(l as *mut WINDOWPOS))
            }
            // So that a drag is followed outside the window, to its end.
            (_, Some(Report::Button { down: true, .. })) => _ = SetCapture(window),
            (_, Some(Report::Button { .. })) if w & ANY_BUTTON_DOWN == 0 => _ = ReleaseCapture(),
            _ => {}
        }
        CallWindowProcW(theirs, window, message, w, l)
    }
}

/// Only in full screen has the window no title bar.
fn covers_its_monitor(window: HWND) -> bool {
    let style = unsafe { GetWindowLongW(window, GWL_STYLE) } as u32;
    style & (WS_CAPTION | WS_MINIMIZE) == 0
}

/// Overrules a change of size or place. Under Wine, the old size can come back after the new.
fn keep_on_monitor(window: HWND, change: &mut WINDOWPOS) {
    let RECT { left, top, right, bottom } = monitor(window).rcMonitor;
    (change.x, change.y, change.cx, change.cy) = (left, top, right - left, bottom - top);
}

/// The report for a message that minifb drops or garbles.
fn translate(message: u32, w: WPARAM, l: LPARAM) -> Option<Report> {
    let point = (i32::from(l as i16), i32::from((l >> 16) as i16));
    let button = |button, down| Report::Button { button, down, point };
    let is_alt = w == usize::from(VK_MENU);
    Some(match message {
        WM_MOUSEMOVE => Report::Move(point),
        WM_LBUTTONDOWN | WM_LBUTTONUP => button(Button::Left, message == WM_LBUTTONDOWN),
        WM_RBUTTONDOWN | WM_RBUTTONUP => button(Button::Right, message == WM_RBUTTONDOWN),
        WM_MBUTTONDOWN | WM_MBUTTONUP => button(Button::Middle, message == WM_MBUTTONDOWN),
        WM_MOUSEWHEEL => Report::Wheel(f32::from((w >> 16) as i16) / WHEEL_DELTA as f32),
        // AltGr, which types text, comes as a plain `WM_KEYDOWN` and so is left out.
        WM_SYSKEYDOWN if is_alt => Report::Key(KeyReport::Down(minifb::Key::LeftAlt)),
        WM_SYSKEYUP | WM_KEYUP if is_alt => Report::Key(KeyReport::Up(minifb::Key::LeftAlt)),
        // With Ctrl, the Pause key has a code of its own.
        WM_KEYDOWN if w == usize::from(VK_CANCEL) => {
            Report::Key(KeyReport::Down(minifb::Key::Pause))
        }
        WM_KEYUP if w == usize::from(VK_CANCEL) => Report::Key(KeyReport::Up(minifb::Key::Pause)),
        WM_KILLFOCUS => Report::FocusLost,
        WM_DISPLAYCHANGE => Report::Exposed,
        _ => return None,
    })
}

/// The monitor that holds most of a window or, given none, the main one.
fn monitor(window: HWND) -> MONITORINFO {
    let mut info = MONITORINFO { cbSize: size_of::<MONITORINFO>() as u32, ..Default::default() };
    unsafe { GetMonitorInfoW(MonitorFromWindow(window, MONITOR_DEFAULTTOPRIMARY), &mut info) };
    info
}

fn room(window: HWND) -> Size {
    let RECT { left, top, right, bottom } = monitor(window).rcWork;
    super::inside_frame(((right - left) as usize, (bottom - top) as usize))
}

/// The outside size of a window whose inside has this size.
fn with_frame((width, height): Size) -> POINT {
    let mut rect = RECT { left: 0, top: 0, right: width as i32, bottom: height as i32 };
    unsafe { AdjustWindowRect(&mut rect, WS_OVERLAPPEDWINDOW, 0) };
    POINT { x: rect.right - rect.left, y: rect.bottom - rect.top }
}

fn set_icon(window: HWND, kind: u32, metric: SYSTEM_METRICS_INDEX) {
    let side = unsafe { GetSystemMetrics(metric) };
    let colors = Vec::from_iter(icon::pixels(side as usize));
    // The colours have an alpha channel, so the mask is only there to be read.
    let mask = vec![0; colors.len()];
    unsafe {
        let icon = CreateIcon(null_mut(), side, side, 1, 32, mask.as_ptr(), colors.as_ptr().cast());
        SendMessageW(window, WM_SETICON, kind as WPARAM, icon as LPARAM);
    }
}
