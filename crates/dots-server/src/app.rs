//! What every request and room shares.

use crate::accounts::Accounts;
use crate::limits::Limits;
use crate::lobby::Lobby;
use crate::settings::Settings;
use crate::shutdown::Shutdown;
use crate::store::Store;
use crate::time::Time;

pub(crate) struct App {
    pub settings: Settings,
    pub time: Time,
    pub store: Store,
    pub accounts: Accounts,
    pub limits: Limits,
    pub lobby: Lobby,
    pub shutdown: Shutdown,
}

impl App {
    pub fn new(settings: Settings, time: Time, store: Store) -> Self {
        Self {
            accounts: Accounts::new(store.clone(), time.clone()),
            limits: Limits::new(&settings, &time),
            lobby: Lobby::default(),
            shutdown: Shutdown::default(),
            settings,
            time,
            store,
        }
    }
}
