//! A DNS server with a fixed zone.

use std::net::SocketAddr;

use hickory_resolver::proto::op::{Message, ResponseCode};
use hickory_resolver::proto::rr::{RData, Record, RecordType};
use tokio::net::UdpSocket;
use tokio::task::JoinSet;

/// A DNS server on loopback. It never answers for `silent.test`, and answers SERVFAIL for
/// `failing.test`.
pub struct NameServer {
    pub address: SocketAddr,
    _task: JoinSet<()>,
}

impl NameServer {
    /// Starts a server for `zone`, in which each record is a name and its data.
    pub async fn start(zone: Vec<(&'static str, RData)>) -> Self {
        let socket = UdpSocket::bind("127.0.0.1:0").await.unwrap();
        let address = socket.local_addr().unwrap();
        let task = super::serve(async move {
            let mut buffer = [0; 2048];
            while let Ok((length, peer)) = socket.recv_from(&mut buffer).await {
                if let Some(reply) = answer(&zone, Message::from_vec(&buffer[..length]).unwrap()) {
                    socket.send_to(&reply.to_vec().unwrap(), peer).await.unwrap();
                }
            }
        });
        Self { address, _task: task }
    }
}

fn answer(zone: &[(&str, RData)], request: Message) -> Option<Message> {
    let mut reply = Message::response(request.metadata.id, request.metadata.op_code);
    let query = request.queries.into_iter().next()?;
    let name = query.name().to_ascii().trim_end_matches('.').to_lowercase();
    let owned: Vec<_> = zone.iter().filter(|(owner, _)| *owner == name).collect();
    reply.metadata.recursion_available = true;
    reply.metadata.response_code = match name.as_str() {
        "silent.test" => return None,
        "failing.test" => ResponseCode::ServFail,
        _ if owned.is_empty() => ResponseCode::NXDomain,
        _ => ResponseCode::NoError,
    };
    for (_, data) in owned {
        if [query.query_type(), RecordType::CNAME].contains(&data.record_type()) {
            reply.add_answer(Record::from_rdata(query.name().clone(), 300, data.clone()));
        }
    }
    reply.add_query(query);
    Some(reply)
}
