//! Claiming a name with a password, and signing in to it.

use std::ops::RangeInclusive;
use std::sync::Arc;

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use tokio::sync::Semaphore;
use unicode_normalization::UnicodeNormalization;

use crate::game::Player;
use crate::name::Name;
use crate::protocol::{Credentials, Identity, Session};
use crate::refusal::Refusal;
use crate::store::{Store, accounts};
use crate::time::{DAY, Millis, Time};
use crate::token::{TokenHash, random_token};

pub(crate) const PASSWORD_LENGTH: RangeInclusive<usize> = 8..=200;
const SESSION_LIFE: Millis = 90 * DAY;

pub(crate) struct Accounts {
    store: Store,
    time: Time,
    /// A hash takes a core and 19 MiB, so they queue rather than crowd out the games.
    hashing: Arc<Semaphore>,
}

impl Accounts {
    pub fn new(store: Store, time: Time) -> Self {
        Self { store, time, hashing: Arc::new(Semaphore::new(1)) }
    }

    pub async fn claim(&self, credentials: Credentials) -> Result<Session, Refusal> {
        let name = Name::typed(&credentials.name)?;
        if !PASSWORD_LENGTH.contains(&credentials.password.chars().count()) {
            return Err(Refusal::BadPassword);
        }
        let hash = |password: &[u8]| {
            Argon2::default().hash_password(password).map(|hash| hash.to_string())
        };
        let hash = self
            .with_password(&credentials.password, hash)
            .await
            .map_err(|_| Refusal::BadPassword)?;
        let claimed = name.clone();
        self.store.run(move |db| accounts::claim(db, &claimed, &hash)).await?;
        self.open_session(name).await
    }

    pub async fn sign_in(&self, credentials: Credentials) -> Result<Session, Refusal> {
        let name = Name::typed(&credentials.name)?;
        // The leaderboard shows which names are claimed, so a quick no gives nothing away.
        let (name, hash) = self
            .store
            .run(move |db| accounts::find(db, &name))
            .await?
            .ok_or(Refusal::WrongPassword)?;
        let matches = move |password: &[u8]| {
            PasswordHash::new(&hash)
                .is_ok_and(|hash| Argon2::default().verify_password(password, &hash).is_ok())
        };
        if !self.with_password(&credentials.password, matches).await {
            return Err(Refusal::WrongPassword);
        }
        self.open_session(name).await
    }

    pub async fn sign_out(&self, session: &str) -> Result<(), Refusal> {
        let session = TokenHash::of(session);
        self.store.run(move |db| accounts::close_session(db, &session)).await
    }

    /// The player who asks for a seat, and the token that will hold it. Whether a guest may use
    /// the name is settled as the seat is stored.
    pub async fn player(&self, identity: &Identity) -> Result<(Player, String), Refusal> {
        let (name, claimed) = match &identity.session {
            Some(session) => {
                let (session, now) = (TokenHash::of(session), self.time.now());
                (self.store.run(move |db| accounts::signed_in(db, &session, now)).await?, true)
            }
            None => (Name::typed(&identity.name)?, false),
        };
        let token = random_token();
        Ok((
            Player { name, claimed, token: TokenHash::of(&token), rating: 0, has_moved: false },
            token,
        ))
    }

    async fn open_session(&self, name: Name) -> Result<Session, Refusal> {
        let session = random_token();
        let (hash, owner, now) = (TokenHash::of(&session), name.clone(), self.time.now());
        self.store
            .run(move |db| accounts::open_session(db, &hash, &owner, now, now + SESSION_LIFE))
            .await?;
        Ok(Session { name, session })
    }

    async fn with_password<T: Send + 'static>(
        &self,
        password: &str,
        work: impl FnOnce(&[u8]) -> T + Send + 'static,
    ) -> T {
        // Keyboards differ in how they spell an accented letter.
        let password: String = password.nfkc().collect();
        let turn = self.hashing.clone().acquire_owned().await;
        let hashing = tokio::task::spawn_blocking(move || {
            let _turn = turn;
            work(password.as_bytes())
        });
        hashing.await.expect("hashing does not panic")
    }
}
